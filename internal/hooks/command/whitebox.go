package command

import "errors"

func loadWhitebox(*invocation, string) (format, error) {
	return nil, errors.New("this build has no Whitebox format")
}
