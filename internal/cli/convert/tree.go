package convert

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	sigsyaml "sigs.k8s.io/yaml"
)

// documents yields the documents of a YAML stream, or of a run of JSON objects.
func documents(source string) iter.Seq2[*yaml.Node, error] {
	next := yaml.NewDecoder(strings.NewReader(source)).Decode
	if json.NewDecoder(strings.NewReader(source)).Decode(new(json.RawMessage)) == nil && !strings.Contains(source, "\n---") {
		next = jsonDecoder(source)
	}
	return func(yield func(*yaml.Node, error) bool) {
		for {
			document := &yaml.Node{}
			err := next(document)
			if err == nil {
				// Decoding finds duplicate keys, and aliases that loop or multiply without end.
				err = document.Decode(new(any))
				unfold(document)
			}
			if errors.Is(err, io.EOF) || !yield(document, err) || err != nil {
				return
			}
		}
	}
}

// jsonDecoder gives each JSON value as a tree in YAML's usual style, with the line that the value starts on.
func jsonDecoder(source string) func(document any) error {
	decoder := json.NewDecoder(strings.NewReader(source))
	line, counted := 1, 0
	return func(document any) error {
		decoder.More() // Skips to the value's start.
		start := int(decoder.InputOffset())
		line, counted = line+strings.Count(source[counted:start], "\n"), start

		decoder.UseNumber()
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return err
		} else if err != nil {
			return fmt.Errorf("the JSON from line %d: %w", line, err)
		}
		converted, err := sigsyaml.Marshal(value)
		if err != nil {
			return err
		}
		err = yaml.Unmarshal(converted, document)
		walk(document.(*yaml.Node), func(node *yaml.Node) { node.Line = line })
		return err
	}
}

func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}

// unfold works around the encoder, which changes the line breaks of some folded scalars and spells out a merge's tag.
func unfold(document *yaml.Node) {
	walk(document, func(node *yaml.Node) {
		if node.Style&yaml.FoldedStyle != 0 {
			node.Style = yaml.LiteralStyle
		}
		if node.Tag == "!!merge" {
			node.Tag = ""
		}
	})
}

// selfContained copies a node with each alias replaced by what it stands for, so that it can be a document.
func selfContained(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return selfContained(node.Alias)
	}
	clone := *node
	clone.Anchor, clone.Content = "", make([]*yaml.Node, len(node.Content))
	for i, child := range node.Content {
		clone.Content[i] = selfContained(child)
	}
	return &clone
}

// find follows a path of keys through mappings, aliases and merges. It returns nil if the path leads nowhere.
func find(node *yaml.Node, path ...string) *yaml.Node {
	switch {
	case node != nil && node.Alias != nil:
		return find(node.Alias, path...)
	case node == nil || len(path) == 0:
		return node
	}
	if i := keyIndex(node, path[0]); i >= 0 {
		return find(node.Content[i+1], path[1:]...)
	}
	if i := keyIndex(node, "<<"); i >= 0 {
		merged := node.Content[i+1 : i+2]
		if merged[0].Kind == yaml.SequenceNode {
			merged = merged[0].Content
		}
		for _, other := range merged {
			if found := find(other, path...); found != nil {
				return found
			}
		}
	}
	return nil
}

func keyIndex(mapping *yaml.Node, key string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// text returns the scalar at the end of a path, or "".
func text(node *yaml.Node, path ...string) string {
	if found := find(node, path...); found != nil && found.Tag != "!!null" {
		return found.Value
	}
	return ""
}

// set gives a key of a mapping a string, and returns the node that holds it.
func set(mapping *yaml.Node, key, value string) *yaml.Node {
	i := keyIndex(mapping, key)
	if i < 0 {
		i = len(mapping.Content)
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, &yaml.Node{})
	}
	node := mapping.Content[i+1]
	if node.Value != value || node.Kind != yaml.ScalarNode {
		*node = yaml.Node{Anchor: node.Anchor, LineComment: node.LineComment}
		node.SetString(value)
		// Kubernetes reads YAML 1.1, in which more words than here are booleans.
		if slices.Contains([]string{"y", "n", "yes", "no", "on", "off"}, value) {
			node.Style = yaml.DoubleQuotedStyle
		}
	}
	return node
}

func remove(mapping *yaml.Node, keys ...string) {
	for _, key := range keys {
		if i := keyIndex(mapping, key); i >= 0 {
			mapping.Content = slices.Delete(mapping.Content, i, i+2)
		}
	}
}
