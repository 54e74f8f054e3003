package analysis

import (
	"testing"

	"github.com/autrait/autrait/internal/i18n"
)

func TestAFrenchDateBeginsWithItsDay(t *testing.T) {
	for text, want := range map[string]string{"9/3/2024": "2024.03.09", "25.12.2024": "2024.12.25", "2024-03": "2024.03.??", "12/25/2024": ""} {
		if got, err := dateTag(text, i18n.French); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v", text, got, err)
		}
	}
}
