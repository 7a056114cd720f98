package command

import (
	"context"
	"time"

	"kazk.dev/cnat/internal/hooks/whitebox/token"
	"kazk.dev/cnat/internal/textfile"
)

func printToken(_ context.Context, in *invocation) error {
	name := in.flags.String("name", "", "The `name` of the token's bearer, for the log. Required.")
	namespace := in.flags.String("namespace", "", "The one `namespace` in which the bearer can have objects created. Required.")
	keyFile := in.flags.String("signing-key", "", "The PEM `file` of an RSA or P-256 private key. Required.")
	lifetime := in.flags.Duration("expires-in", 0, "How long the token is valid, such as 720h. The default is for ever.")
	if err := in.parseFlags(); err != nil {
		return err
	}
	for _, required := range []string{"name", "namespace", "signing-key"} {
		if in.flags.Lookup(required).Value.String() == "" {
			return usagef("-%s is required", required)
		}
	}
	if *lifetime < 0 {
		return usagef("-expires-in must not be negative")
	}
	key, err := textfile.ReadFile(*keyFile)
	if err != nil {
		return err
	}
	signed, err := token.Issue(key, *name, *namespace, time.Now(), *lifetime)
	if err != nil {
		return err
	}
	in.printf("%s\n", signed)
	return nil
}
