package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
)

// etcd's default for --max-txn-ops.
const entriesPerTransaction = 128

// Entry is an object as etcd holds it.
type Entry struct {
	Key   []byte `json:"key"`
	Value []byte `json:"value"`
}

// Store writes straight to etcd, which is many times faster than creating objects and checks nothing.
func (c *Cluster) Store(ctx context.Context, entries []Entry) error {
	type operation struct {
		Put Entry `json:"request_put"`
	}
	for chunk := range slices.Chunk(entries, entriesPerTransaction) {
		var transaction struct {
			Success []operation `json:"success"`
		}
		for _, entry := range chunk {
			transaction.Success = append(transaction.Success, operation{entry})
		}
		body, err := json.Marshal(transaction)
		if err != nil {
			return err
		}
		if _, err := c.state.call(ctx, http.MethodPost, "/v3/kv/txn", bytes.NewReader(body)); err != nil {
			return fmt.Errorf("write to etcd: %w", err)
		}
	}
	return nil
}
