package main

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
)

type options = discordtest.Options

const (
	fourteen = "2 5 6\n-1 3 2\n4 -1 5"
	eleven   = "mat = {{-1,2,3,4},{5,-1,-1,2},{4,3,-1,-1}}"
	twoMaps  = "3 3\n0 0\n2\n>>v\n#.v\nT<#\nv.#\n>v.\n.T."
)

func file(name, text string) discordtest.File {
	return discordtest.File{Name: name, Data: []byte(text)}
}

func TestEveryWayIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ann := w.player("ann")
	alone := w.NewUser("bob")
	visitor := ann.In(w.NewServerWithoutBot().General)

	for puzzle, answer := range map[string]string{fourteen: "**14 coins**", eleven: "**11 coins**", twoMaps: "**Map 1 wins, with length 4**"} {
		ways := map[string]*discordtest.Message{
			"input":        ann.Slash("solve", options{"input": puzzle}),
			"file":         ann.Slash("solve", options{"file": file("p.txt", puzzle)}),
			"paste box":    ann.Submit(ann.Slash("solve", nil), puzzle),
			"message menu": ann.UseMenu("Solve puzzle", ann.Say("Can anyone do this?\n```\n"+puzzle+"\n```")),
			"mention":      ann.Say(w.Mention() + " " + puzzle).Answer(),
			"mention file": ann.Say(w.Mention(), file("message.txt", puzzle)).Answer(),
			"DM":           alone.Say(puzzle).Answer(),
			"DM forward":   alone.Forward(ann.Say(puzzle)).Answer(),
			"own install":  visitor.Slash("solve", options{"input": puzzle}),
			"own menu":     visitor.UseMenu("Solve puzzle", visitor.Say(puzzle)),
		}
		for way, reply := range ways {
			if !strings.HasPrefix(reply.Text, answer) || reply.Private {
				t.Errorf("%s: want a public reply that leads with %s, got:\n%s", way, answer, reply)
			}
			if _, err := png.Decode(bytes.NewReader(reply.Files[0].Data)); err != nil || reply.Files[0].Description == "" {
				t.Errorf("%s: want a picture with alt text, got %v, %q", way, err, reply.Files[0].Description)
			}
		}
	}
}

func TestTheMenuOfMapsOutlivesARestartButNotAWeek(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ann := w.player("ann")
	answer := ann.Slash("solve", options{"input": twoMaps})
	announces(t, answer, "2 maps of 3 rows x 3 columns, start (0,0)", "Map 0: trap, wall at (2,2)", "Map 1: length 4")

	w.restart()
	whispers(t, w.player("bob").Pick(answer, "Map 0"), "Map 0: trap, wall at (2,2)", "!#!")

	w.wait(7 * 24 * time.Hour)
	whispers(t, ann.Pick(answer, "Map 0"), "expired")
	whispers(t, ann.Press(answer, "Explain"), "expired")
}
