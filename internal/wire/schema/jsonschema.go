package schema

import (
	"bytes"
	"encoding/json"
)

type object = map[string]any

// JSONSchemas returns the model as the "schemas" of an OpenAPI 3.1 document, one a line.
func (m *Model) JSONSchemas() ([]byte, error) {
	var lines [][]byte
	for _, d := range m.declarations {
		line, err := json.Marshal(described(m.schemaOf(d), d.doc))
		if err != nil {
			return nil, err
		}
		lines = append(lines, append([]byte(`"`+d.object.Name()+`": `), line...))
	}
	return []byte("{\n" + string(bytes.Join(lines, []byte(",\n\n"))) + "\n}\n"), nil
}

func (m *Model) schemaOf(d *declaration) object {
	if d.values != nil {
		return object{"type": "string", "enum": d.values}
	}
	var members []object
	for _, fields := range m.variants(d) {
		members = append(members, objectSchema(fields))
	}
	if members != nil {
		return object{"oneOf": members}
	}
	return objectSchema(d.fields)
}

func objectSchema(fields []field) object {
	properties, required := object{}, []string{}
	for _, f := range fields {
		properties[f.name] = described(shapeSchema(f.shape), f.doc)
		if !f.optional {
			required = append(required, f.name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func shapeSchema(s shape) object {
	schema := object{"type": s.kind}
	switch {
	case s.kind == "ref":
		schema = object{"$ref": "#/components/schemas/" + s.name}
	case s.name != "":
		schema["enum"] = []string{s.name}
	case s.kind == "array":
		schema["items"] = shapeSchema(*s.elem)
	case s.kind == "object":
		schema["additionalProperties"] = shapeSchema(*s.elem)
	}
	if s.nullable {
		return object{"oneOf": []object{schema, {"type": "null"}}}
	}
	return schema
}

func described(schema object, doc string) object {
	if doc != "" {
		schema["description"] = doc
	}
	return schema
}
