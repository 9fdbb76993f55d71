package catalog

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/solver"
)

// Routes answers a menu of families that Menu made.
func Routes() chat.Routes { return chat.Routes{groupWord: pickedGroup} }

// groupWord goes before the route of the menu that a family leads to. It is short, to leave that room.
const groupWord = "group"

// Menu offers some puzzles, if there are any. Where one menu cannot hold them it
// offers their families, and a second comes with the pick.
func Menu(prompt, route string, puzzles []*solver.Puzzle) []chat.Row {
	groups := families(puzzles)
	switch {
	case len(puzzles) == 0:
		return nil
	case len(puzzles) <= chat.MaxChoices:
		return []chat.Row{puzzleMenu(prompt, route, slices.Concat(groups...))}
	}
	menu := &chat.Menu{Placeholder: prompt, Route: chat.Route(groupWord, route)}
	for _, group := range groups {
		menu.Choices = append(menu.Choices, familyChoice(group, pack(group)))
	}
	return []chat.Row{{Menu: menu}}
}

// pickedGroup leaves the message as it is, since that may be somebody else's answer.
func pickedGroup(_ context.Context, request *chat.Request) (chat.Reply, error) {
	puzzles := unpack(request.Choice)
	if len(puzzles) == 0 || len(puzzles) > chat.MaxChoices {
		return chat.Reply{}, chat.ErrUnknownRoute
	}
	reply := chat.Privately("**" + puzzles[0].Family + "**: which one?")
	reply.Rows = []chat.Row{puzzleMenu("Pick the puzzle", strings.TrimPrefix(request.Name, chat.Route(groupWord, "")),
		puzzles)}
	return reply, nil
}

// pack has a bit for each puzzle. The catalog only grows at its end, so those hold in any later version.
func pack(puzzles []*solver.Puzzle) string {
	var bits big.Int
	for n, p := range solver.Puzzles() {
		if slices.Contains(puzzles, p) {
			bits.SetBit(&bits, n, 1)
		}
	}
	return bits.Text(big.MaxBase)
}

func unpack(text string) (puzzles []*solver.Puzzle) {
	bits, ok := new(big.Int).SetString(text, big.MaxBase)
	for n, p := range solver.Puzzles() {
		if ok && bits.Bit(n) == 1 {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

// Browse offers the whole catalog: a menu of the families, and one of the puzzles of
// a family if that is named.
func Browse(familyRoute, puzzleRoute, family string) []chat.Row {
	menu := &chat.Menu{Placeholder: "Puzzles, by family", Route: familyRoute}
	rows := []chat.Row{{Menu: menu}}
	for _, group := range families(solver.Puzzles()) {
		choice := familyChoice(group, group[0].Family)
		if choice.Value == family {
			choice.Selected = true
			rows = append(rows, puzzleMenu("Pick the puzzle", puzzleRoute, group))
		}
		menu.Choices = append(menu.Choices, choice)
	}
	return rows
}

// List names the puzzles of a family, a line each, or is empty if there is no such family.
func List(family string) string {
	var lines []string
	for _, p := range solver.Puzzles() {
		if p.Family == family {
			lines = append(lines, "- "+chat.Escape(label(p)))
		}
	}
	if lines == nil {
		return ""
	}
	return chat.Lines("**"+family+"**", chat.Lines(lines...))
}

func familyChoice(group []*solver.Puzzle, value string) chat.Choice {
	titles := chat.Each(group, func(p *solver.Puzzle) string { return p.Title })
	return chat.Choice{
		Label: group[0].Family, Value: value, Description: chat.Clip(strings.Join(titles, ", "), chat.MaxChoiceText),
	}
}

func puzzleMenu(prompt, route string, puzzles []*solver.Puzzle) chat.Row {
	menu := &chat.Menu{Placeholder: prompt, Route: route}
	for _, p := range puzzles {
		description := chat.Clip(p.Family+" · "+p.KnownAs[0], chat.MaxChoiceText)
		menu.Choices = append(menu.Choices, chat.Choice{Label: p.Title, Value: p.Name, Description: description})
	}
	return chat.Row{Menu: menu}
}

// families groups puzzles, in the order that each family first appears.
func families(puzzles []*solver.Puzzle) (groups [][]*solver.Puzzle) {
	for _, p := range puzzles {
		i := slices.IndexFunc(groups, func(group []*solver.Puzzle) bool { return group[0].Family == p.Family })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], p)
	}
	return groups
}
