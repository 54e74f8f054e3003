package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/autrait/autrait/web"
)

func ExampleFiles() {
	page := http.FileServerFS(web.Files())
	for _, path := range []string{"/", "/assets/pieces.svg"} {
		answer := httptest.NewRecorder()
		page.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		fmt.Println(path, answer.Code)
	}
	// Output:
	// / 200
	// /assets/pieces.svg 200
}
