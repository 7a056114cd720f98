package config

import (
	"fmt"
	"reflect"
	"strings"

	"k8s.io/client-go/util/jsonpath"
)

// FieldPath is a kubectl JSONPath without its braces.
type FieldPath string

// compile is done for each use, because a JSONPath keeps state while it runs.
func (p FieldPath) compile() (*jsonpath.JSONPath, error) {
	text := strings.TrimSuffix(strings.TrimPrefix(string(p), "{"), "}")
	if !strings.HasPrefix(text, ".") && !strings.HasPrefix(text, "$") && !strings.HasPrefix(text, "[") {
		text = "." + text
	}
	compiled := jsonpath.New("").AllowMissingKeys(true)
	return compiled, compiled.Parse("{" + text + "}")
}

// Strings returns in order the text at the path. What is missing yields none.
func (p FieldPath) Strings(object map[string]any) ([]string, error) {
	compiled, err := p.compile()
	if err != nil {
		return nil, err
	}
	// It fails on an index past the end of a list, and on a list that is not there.
	results, _ := compiled.FindResults(object)
	var found []string
	for _, values := range results {
		for _, value := range values {
			items, isList := reflect.TypeAssert[[]any](value)
			if !isList {
				items = []any{value.Interface()}
			}
			for _, item := range items {
				switch item.(type) {
				case nil:
				case map[string]any, []any:
					return nil, fmt.Errorf("%s is not text", p)
				default:
					found = append(found, fmt.Sprint(item))
				}
			}
		}
	}
	return found, nil
}
