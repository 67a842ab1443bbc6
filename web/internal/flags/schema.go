package flags

import (
	"encoding"
	"reflect"
)

// Schema describes the bodies that Decode takes for a struct. A field's schema tag overrides its JSON type.
func Schema(of any) map[string]any {
	properties := map[string]any{}
	for name, field := range fieldsOf(reflect.TypeOf(of).Elem()) {
		schema := schemaOf(field.Type, field.Tag.Get("schema"))
		schema["description"] = field.Tag.Get("help")
		properties[name] = schema
	}
	return map[string]any{"type": "object", "properties": properties, "additionalProperties": false}
}

func schemaOf(t reflect.Type, override string) map[string]any {
	switch {
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), override)
	case t.Kind() == reflect.Slice:
		return map[string]any{"type": "array", "items": schemaOf(t.Elem(), override)}
	case override != "":
		return map[string]any{"type": override}
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return map[string]any{"type": "string"}
	case t.Kind() == reflect.Map:
		return map[string]any{"type": "object", "additionalProperties": schemaOf(t.Elem(), "")}
	}
	return map[string]any{"type": kinds[t.Kind()].schema}
}
