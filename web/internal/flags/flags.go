// Package flags reads a JSON object as a command's flags. A body goes in, and the fields of a struct are set as the command
// line would set them, with its messages. The same struct gives the JSON Schema that describes the body.
//
// A field is a flag if it has a json tag. Its help tag describes it.
package flags

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"signloop/internal/nearest"
)

// fileFlags name files, which a request may never do.
var fileFlags = []string{
	"rig", "map", "skin", "top", "lexicon", "corpus", "subtitles", "output", "over", "vtt", "plot", "html", "baseline", "writeBaseline",
	"englishVtt",
}

// Decode sets the fields of the struct that into points at. Those that the body leaves out, or gives as null, stay as they are.
func Decode(body []byte, into any) error {
	var given map[string]json.RawMessage
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if !utf8.Valid(body) {
		return errors.New("the body is not UTF-8 text")
	}
	if err := json.Unmarshal(body, &given); err != nil || given == nil {
		detail := ""
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			detail = fmt.Sprintf(": %v, at byte %d", syntax, syntax.Offset)
		}
		return fmt.Errorf(`the body must be a JSON object, such as {"text": "Thank you"}%s`, detail)
	}
	target := reflect.ValueOf(into).Elem()
	fields := fieldsOf(target.Type())
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field, known := fields[name]
		switch {
		case !known && slices.Contains(fileFlags, name):
			return fmt.Errorf("a request cannot give %q: the service takes no path, and its own flags choose the rig and the lexicon", name)
		case !known:
			return nearest.Unknown("field", name, slices.Sorted(maps.Keys(fields)))
		case string(given[name]) == "null":
			continue
		}
		if err := set(target.FieldByIndex(field.Index), given[name]); err != nil {
			return fmt.Errorf("%s: %w", flagName(name), err)
		}
	}
	return nil
}

func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(t) {
		if name := field.Tag.Get("json"); name != "" {
			fields[name] = field
		}
	}
	return fields
}

var capital = regexp.MustCompile(`[A-Z]`)

func flagName(field string) string {
	return "--" + strings.ToLower(capital.ReplaceAllString(field, "-$0"))
}

func set(field reflect.Value, raw json.RawMessage) error {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	switch reader := field.Addr().Interface().(type) {
	case json.Unmarshaler:
		return reader.UnmarshalJSON(raw)
	case encoding.TextUnmarshaler:
		return reader.UnmarshalText([]byte(text))
	}
	switch field.Kind() {
	case reflect.Pointer:
		field.Set(reflect.New(field.Type().Elem()))
		return set(field.Elem(), raw)
	case reflect.Slice:
		return setList(field, raw, text)
	}
	if json.Unmarshal(raw, field.Addr().Interface()) != nil {
		return fmt.Errorf("expected %s, not %s", kinds[field.Kind()].expected, nearest.Shorten(string(raw)))
	}
	return nil
}

// setList takes an array, a lone value, or values with commas between them as on the command line.
func setList(field reflect.Value, raw json.RawMessage, text string) error {
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) != nil {
		for item := range strings.SplitSeq(text, ",") {
			quoted, err := json.Marshal(item)
			if err != nil {
				return err
			}
			items = append(items, quoted)
		}
	}
	field.Set(reflect.MakeSlice(field.Type(), len(items), len(items)))
	for i, item := range items {
		if err := set(field.Index(i), item); err != nil {
			return err
		}
	}
	return nil
}

var kinds = map[reflect.Kind]struct{ schema, expected string }{
	reflect.Bool:    {"boolean", "true or false"},
	reflect.Int:     {"integer", "a whole number"},
	reflect.Uint64:  {"integer", "a whole number"},
	reflect.Float64: {"number", "a number"},
	reflect.String:  {"string", "a string"},
	reflect.Map:     {"object", "an object of names and numbers"},
}
