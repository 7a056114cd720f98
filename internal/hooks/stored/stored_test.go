package stored

import (
	"encoding/json"
	"testing"
)

func TestCovers(t *testing.T) {
	for _, test := range []struct {
		live, desired string
		covers, spec  bool
	}{
		{`{"a":1,"b":[1,2]}`, `{"a":null,"b":[1],"c":{"d":[]}}`, true, true},
		{`{"limits":{"cpu":"500m"}}`, `{"limits":{"cpu":0.5}}`, true, true},
		{`{}`, `{"tty":false,"value":""}`, false, true},
		{`{"replicas":1}`, `{"replicas":0}`, false, false},
		{`{"a":[1]}`, `{"a":[1,2]}`, false, false},
	} {
		var live, desired any
		if json.Unmarshal([]byte(test.live), &live) != nil || json.Unmarshal([]byte(test.desired), &desired) != nil {
			t.Fatalf("%+v is not JSON", test)
		}
		if covers, spec := Covers(live, desired), CoversSpec(live, desired); covers != test.covers || spec != test.spec {
			t.Errorf("%+v: got %t and %t", test, covers, spec)
		}
	}
}
