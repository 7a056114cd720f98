package main

import (
	"context"
	"os"

	"kazk.dev/cnat/hack/checkout"
)

func init() { register(measure{name: "sizes", order: 1000, run: measureSizes}) }

func measureSizes(ctx context.Context, b *bench) error {
	programs, err := checkout.Programs()
	if err != nil {
		return err
	}
	for _, program := range programs {
		path, err := checkout.Build(ctx, program, checkout.Host)
		if err != nil {
			return err
		}
		binary, err := os.Stat(path)
		if err != nil {
			return err
		}
		b.row(mebibytes, "Size of %s", program).add(cnat, float64(binary.Size())/mebibyte)
	}
	return nil
}
