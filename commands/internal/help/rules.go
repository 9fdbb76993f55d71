package help

import (
	"context"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/ruleform"
)

func rulesPage() string {
	return chat.Lines(
		"**State your own rule**",
		"Press **Change the rule** under any solved grid, and pick the start, end, moves and goal from menus. "+
			"Or type the rule, and I'll complete it as you go:",
		"`/solve input:1 3 1; 1 5 1; 4 2 1 rule:moves right down; max sum`",
		"`/solve input:S.#.; .##.; ...E rule:from value S; to value E; moves four; walls #; min moves`",
		"\nA rule needs moves and a goal. Put `;` between its clauses.",
		"**Moves:** `moves right down`, `moves down-left down-right`, `moves four`, `moves eight`, `moves knight`",
		"**Goal:** `"+strings.Join(ruleform.Goals(), "`, `")+"`",
		"**Start and end**, unless top left to bottom right: "+
			"`from top`, `to any`, `from (2,3)`, `to value E`, `to other edge`, `to bottom or stuck`",
		"**Spread:** `to each any` answers for every cell, and `then max`, "+
			"`then sum` or `then count` makes that one number",
		"\n`walls -1` cells that block the way",
		"`break 2` stand on walls up to twice",
		"`slide` a move goes on until it is stopped",
		"`keys` a capital is a door, which its small letter opens",
		"`collect keys` stand on all of them, or on some value",
		"`spell cat` the path's letters",
		"`rise 1..` each step climbs by 1 or more",
		"`straight 1..3` 1 to 3 moves between turns",
		"`turn 5` each turn costs 5, and `facing up` is how it starts",
		"`once` no cell twice",
		"`cover` every open cell, once",
		"`distinct` no value twice",
		"`skip first` leave the start out of the sum",
		"`count best`, `best cells` how many best paths, or cells on them",
		"`inland` only regions that are off the edge",
		"`mod 1000000007` for a large count",
	)
}

var overviewButton = chat.Button{Label: "All commands", Route: chat.Route("help", "overview")}

func explainRules(context.Context, *chat.Request) (chat.Reply, error) {
	build := job.RuleButton("Build a rule", job.Ref{}, 0, true, false)
	build.Style = chat.Primary
	return chat.Privately(rulesPage(), build, overviewButton), nil
}
