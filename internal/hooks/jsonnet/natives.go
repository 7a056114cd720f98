package jsonnet

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	gojsonnet "github.com/google/go-jsonnet"
	"github.com/google/go-jsonnet/ast"
)

// natives are the functions that jsonnetd offers through std.native.
var natives = []*gojsonnet.NativeFunction{
	{Name: "jsonUnmarshal", Params: ast.Identifiers{"jsonStr"}, Func: jsonUnmarshal},
	{Name: "parseInt", Params: ast.Identifiers{"intStr", "base"}, Func: parseInt},
}

func jsonUnmarshal(args []any) (any, error) {
	text, ok := args[0].(string)
	if !ok {
		return nil, errors.New("jsonUnmarshal: jsonStr must be a string")
	}
	var obj map[string]any
	if err := json.Unmarshal([]byte(text), &obj); err != nil {
		return nil, fmt.Errorf("jsonUnmarshal: jsonStr must hold a JSON object: %w", err)
	}
	return obj, nil
}

func parseInt(args []any) (any, error) {
	text, isString := args[0].(string)
	base, isNumber := args[1].(float64)
	if !isString || !isNumber || base != math.Trunc(base) {
		return nil, errors.New("parseInt: intStr must be a string, and base a whole number")
	}
	n, err := strconv.ParseInt(text, int(base), 64)
	if err != nil {
		return nil, fmt.Errorf("parseInt: %w", err)
	}
	return n, nil
}
