package wire

import _ "embed" // for Schemas

// Schemas holds a JSON Schema for each type, by its name, as the "schemas"
// of an OpenAPI 3.1 document.
//
//go:embed schemas.gen.json
var Schemas string
