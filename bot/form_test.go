package bot_test

import (
	"context"
	"strings"
	"testing"

	"example.com/goldpath/commands"
)

func TestAFormsIDFollowsItsContentsAndStillLeadsToItsRoute(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"paste:///:false", "odd:~1f", strings.Repeat("r", 95)} {
		t.Run(route, func(t *testing.T) {
			w := serving(t, func(_ context.Context, request commands.Request) commands.Reply {
				if request.Trigger == commands.FormSubmit {
					return say(request.Name)
				}
				box := commands.Field{Name: "input", Label: "Grid", Value: request.Options["input"]}
				return commands.Reply{Form: &commands.Form{Title: "Edit", Route: route, Fields: []commands.Field{box}}}
			})
			ids := map[string]bool{}
			for _, text := range []string{"1 2", "3 4", "1 2"} {
				opened := w.ann.Slash("solve", map[string]any{"input": text})
				ids[opened.Form.CustomID] = true
				equal(t, "the route", w.ann.Submit(opened).Text, route)
			}
			equal(t, "the number of IDs", len(ids), 2)

			old := w.ann.Slash("solve", nil)
			old.Form.CustomID = "paste:///:false"
			equal(t, "the route of a released ID", w.ann.Submit(old).Text, "paste:///:false")
		})
	}
}
