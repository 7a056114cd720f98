package redact

import (
	"strings"
	"testing"
)

const jwt = "eyJhbGciOiJFUzI1NiJ9.eyJuYW1lIjoieCJ9.c2lnbmF0dXJl"

func TestJSON(t *testing.T) {
	// hunter22 is aHVudGVyMjI= in base64. # stands for the mask.
	const secret = `{"data":{"k":"aHVudGVyMjI="},"kind":"Secret"}`
	for name, test := range map[string]struct{ request, payload, want string }{
		"a Secret anywhere": {"", `{"a":[` + secret + `]}`, `{"a":[{"data":{"k":"#"},"kind":"Secret"}]}`},
		"stringData":        {"", `{"stringData":{"pin":1,"k":"x"}}`, `{"stringData":{"k":"#","pin":"#"}}`},
		"last applied":      {"", `{"a":"{\"kind\":\"Secret\",\"data\":{\"k\":\"eA==\"}}"}`, `{"a":"{\"data\":{\"k\":\"#\"},\"kind\":\"Secret\"}"}`},
		"copied data":       {secret, `{"dsn":"pg://u:hunter22@db","raw":"aHVudGVyMjI="}`, `{"dsn":"pg://u:#@db","raw":"#"}`},
		"lines of a key":    {`{"stringData":{"k":"first \"line\"\nsecond"}}`, `"first \"line\"\nsecond"`, `"#\n#"`},
		"a Secret's patch": {
			`{"kind":{"kind":"Secret"}}`, `{"patch":"W10=","patches":[{"path":"/data/k","value":"x"}]}`,
			`{"patch":"#","patches":[{"path":"/data/k","value":"#"}]}`,
		},
		"headers": {
			"", `{"headers":{"Cookie":["c"],"X-Gitlab-Token":["t"],"X-Id":["7"]}}`,
			`{"headers":{"Cookie":["#"],"X-Gitlab-Token":["#"],"X-Id":["7"]}}`,
		},
		"tokens": {
			"", `{"a":"` + jwt + `","b":"Bearer abcdefgh1","c":"/in?token=abc&x=1","githubToken":"t"}`,
			`{"a":"#","b":"Bearer #","c":"/in?token=#&x=1","githubToken":"#"}`,
		},
		"a variable":      {"", `[{"name":"DB_PASSWORD","value":"x"}]`, `[{"name":"DB_PASSWORD","value":"#"}]`},
		"half a document": {"", secret[:20], `[20 bytes that are not JSON]`},
		"all else stays": {
			secret, `{"data":{"k":"<v>"},"kind":"ConfigMap","n":9007199254740993,"secret":"db"}`,
			`{"data":{"k":"<v>"},"kind":"ConfigMap","n":9007199254740993,"secret":"db"}`,
		},
	} {
		if got, want := For([]byte(test.request)).JSON([]byte(test.payload)), strings.ReplaceAll(test.want, "#", Mask); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestTextKnowsTheEnvironment(t *testing.T) {
	got := For(nil, "API_TOKEN=hunter22", "AWS_ACCESS_KEY=hunter2233", "USER=alice").Text("alice hunter22 hunter2233")
	if want := "alice " + Mask + " " + Mask; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
