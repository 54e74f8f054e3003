package server

import (
	"bytes"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/autrait/autrait/internal/service"
)

// served is the OpenAPI document, made stricter: a field that it does not describe is a fault.
var served = sync.OnceValues(func() (object, *jsonschema.Compiler) {
	recorder := httptest.NewRecorder()
	New(Options{Service: new(service.Service)}).ServeHTTP(recorder, httptest.NewRequest("GET", "http://localhost/api/openapi.json", nil))
	text := strings.ReplaceAll(recorder.Body.String(), `"properties":`, `"additionalProperties":false,"properties":`)
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("mem:///openapi", document) != nil {
		panic("the OpenAPI document is not JSON")
	}
	return document.(object), compiler
})

var compiling sync.Mutex

// conforms checks JSON against a schema of the document, given by its reference.
func conforms(t testing.TB, reference string, data []byte) {
	t.Helper()
	_, compiler := served()
	compiling.Lock()
	schema, err := compiler.Compile("mem:///openapi" + reference)
	compiling.Unlock()
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		t.Errorf("%.300s\nis not as documented: %v", data, err)
	}
}

func dig(value any, keys ...string) any {
	for _, key := range keys {
		parent, _ := value.(object)
		value = parent[key]
	}
	return value
}

func (s *site) checkAgainstDocument(request *http.Request, a answer) {
	s.t.Helper()
	_, pattern := s.mux.Handler(request)
	method, path, routed := strings.Cut(pattern, " ")
	if !routed || a.status == http.StatusNotModified || a.header.Get("Content-Encoding") != "" {
		return
	}
	status := strconv.Itoa(a.status)
	if a.status >= 400 {
		status = "default"
	}
	document, _ := served()
	got, _, _ := mime.ParseMediaType(a.header.Get("Content-Type"))
	content, _ := dig(document, "paths", path, strings.ToLower(method), "responses", status, "content").(object)
	for media, described := range content {
		if want, _, _ := mime.ParseMediaType(media); want != got {
			continue
		}
		if reference, ok := dig(described, "schema", "$ref").(string); ok {
			for line := range bytes.Lines(a.body) {
				conforms(s.t, reference, line)
			}
		}
		return
	}
	s.t.Errorf("%s answered %d with %s, which is not documented", pattern, a.status, got)
}

func TestEveryReferenceOfTheDocumentResolves(t *testing.T) {
	text := newSite(t, Options{}).call("GET /api/openapi.json", nil).body
	document, _ := served()
	references := regexp.MustCompile(`"\$ref":"#/([^"]*)"`).FindAllSubmatch(text, -1)
	if len(references) == 0 {
		t.Fatal("the document has no reference")
	}
	for _, match := range references {
		if dig(document, strings.Split(string(match[1]), "/")...) == nil {
			t.Errorf("%s is not in the document: declare it in package wire", match[1])
		}
	}
}

func TestTheManualListsEveryPromisedRoute(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rt := range New(Options{Service: new(service.Service)}).routes() {
		if name := "`" + rt.Method + " " + rt.Path + "`"; rt.Promised && !bytes.Contains(manual, []byte(name)) {
			t.Errorf("docs/api.md does not list %s", name)
		}
	}
}

func TestTheDocumentPromisesNothingOfACommandThatFailed(t *testing.T) {
	document := string(newSite(t, Options{}).call("GET /api/openapi.json", nil).body)
	promises, bounded := strings.Count(document, "changed nothing"), strings.Count(document, "Below 500, a refusal, which changed nothing")
	if bounded == 0 || promises != bounded {
		t.Errorf("%d promises that nothing changed, of which %d leave out a 503", promises, bounded)
	}
}
