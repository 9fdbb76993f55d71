package rules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Operation is a request in Discord's OpenAPI spec.
type Operation string

// The operations that have a body.
const (
	SendCallback Operation = "post /interactions/{interaction_id}/{interaction_token}/callback"
	EditOriginal Operation = "patch /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	SendFollowUp Operation = "post /webhooks/{webhook_id}/{webhook_token}"
	SendMessage  Operation = "post /channels/{channel_id}/messages"
	EditMessage  Operation = "patch /channels/{channel_id}/messages/{message_id}"
	StartThread  Operation = "post /channels/{channel_id}/messages/{message_id}/threads"
	PutCommands  Operation = "put /applications/{application_id}/commands"
)

// Spec is a second opinion, from Discord's own schemas. It misses many rules,
// but was not written by us. A nil Spec passes everything.
type Spec map[Operation]*jsonschema.Schema

// LoadSpec compiles the OpenAPI document at path.
func LoadSpec(path string) (Spec, error) {
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	// Each component's schema names its own type, so this list adds nothing but most of a check's time.
	types, err := compiler.Compile(path + "#/components/schemas/MessageComponentTypes")
	if err != nil {
		return nil, fmt.Errorf("load Discord's spec: %w", err)
	}
	types.OneOf = nil
	spec := Spec{}
	for _, operation := range []Operation{SendCallback, EditOriginal, SendFollowUp, SendMessage, EditMessage, PutCommands} {
		method, route, _ := strings.Cut(string(operation), " ")
		route = url.PathEscape(strings.ReplaceAll(route, "/", "~1"))
		schema, err := compiler.Compile(path + "#/paths/" + route + "/" + method + "/requestBody/content/application~1json/schema")
		if err != nil {
			return nil, fmt.Errorf("load Discord's spec: %w", err)
		}
		spec[operation] = schema
	}
	return spec, nil
}

// Check validates a JSON body.
func (s Spec) Check(operation Operation, body []byte) error {
	schema := s[operation]
	if schema == nil {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	// The spec has a number for what the docs and the API take as a string.
	commands, _ := value.([]any)
	for _, item := range commands {
		command, _ := item.(map[string]any)
		if permissions, ok := command["default_member_permissions"].(string); ok {
			command["default_member_permissions"] = json.Number(permissions)
		}
	}
	return schema.Validate(value)
}
