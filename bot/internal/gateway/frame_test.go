package gateway

import "testing"

func TestOnlyAnEventsOwnNameIsHidden(t *testing.T) {
	const quoting = `"d":{"content":"\"t\":\"INTERACTION_CREATE\""}`
	for given, want := range map[string]string{
		`{"t":"INTERACTION_CREATE","s":2}`:       `{"t":"interaction_create","s":2}`,
		`{` + quoting + `,"t":"MESSAGE_CREATE"}`: `{` + quoting + `,"t":"message_create"}`,
		`{"t":"READY","s":1}`:                    `{"t":"READY","s":1}`,
	} {
		payload := []byte(given)
		if hidden := hideName(payload); string(payload) != want || hidden != (given != want) {
			t.Errorf("%s became %s, and hidden is %v", given, payload, hidden)
		}
	}
}
