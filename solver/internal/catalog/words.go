package catalog

import (
	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/explain"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/wordsearch"
)

const aWord = "A word is spelt by a path that moves up, down, left or right, with no cell twice. "

// wordSearches are the puzzles about words in a grid of letters.
var wordSearches = []*Entry{
	searching(Entry{
		Name: "word-search", Title: "Word Search", KnownAs: []string{"LeetCode 79"},
		Rules:  aWord + "Say whether the board spells the word.",
		Family: wordFamily, Layout: puzzle.Symbols, Example: `board = ["GOLX","XPDX","HTAP"], word = "GOLDPT"`,
		text:  "from any; to any; moves four; once; spell word; exists",
		judge: judge.LeetCode("exist", judge.Letters.Named("board"), lettersUpTo(6, 'A')),
	}),
	{
		Name: "word-search-2", Title: "Word Search II", KnownAs: []string{"LeetCode 212"},
		Rules:  aWord + "List those of the words that the board spells, in any order.",
		Family: wordFamily, Layout: puzzle.Symbols, Parameters: []puzzle.Parameter{wordsearch.Words},
		Example: `board = ["gol","apd","thx"], words = ["gold","path","pat","hat"]`,
		Prepare: prepareWords, Mistakes: wordMistakes,
		Judge: judge.LeetCode("findWords", judge.Letters.Named("board"), lettersUpTo(12, 'a')).With(judge.ManyWords)(
			present.Puzzle{
				Rule:  rule.MustParse("from any; to any; moves down; exists"),
				Extra: []puzzle.Parameter{wordsearch.Words},
			}),
	},
}

func lettersUpTo(side int, first rune) judge.Limits {
	return judge.Limits{LargestSide: side, Least: grid.Symbol(first), Most: grid.Symbol(first + 'z' - 'a')}
}

func prepareWords(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
	if fault := in.Arguments.Missing([]puzzle.Parameter{wordsearch.Words}); fault != nil {
		return nil, fault
	}
	s, fault := wordsearch.Solve(in, wordsearch.Slips{}, budget)
	return func() Solution {
		return Solution{
			Result: &s.Result, View: s, Checker: check.Answers(&s.Result, s.Bare()), Code: noCode,
			Lesson: func(bool) explain.Lesson { return explain.Words(s.Bare(), s) },
		}
	}, fault
}

func wordMistakes() []mistake.Mistake {
	made := func(name, story string, ways ...wordsearch.Slips) mistake.Mistake {
		m := mistake.Mistake{Name: name, Story: story}
		for _, slips := range ways {
			m.Forms = append(m.Forms, func(in puzzle.Input) string {
				if s, fault := wordsearch.Solve(in, slips, SmallBudget()); fault == nil {
					return s.Answer
				}
				return ""
			})
		}
		return m
	}
	return []mistake.Mistake{
		made("word-listed-twice", "a word is listed each time that it is found", wordsearch.Slips{Repeats: true}),
		made("stops-at-a-word", "the search turns back at the end of a word, though a longer one may go on from there",
			wordsearch.Slips{StopsOnce: true}, wordsearch.Slips{Stops: true}),
		made("never-unmarked", "a cell stays marked as visited when the search backs out of it",
			wordsearch.Slips{KeepsMarks: true}),
		made("revisits-allowed", "a cell may be visited twice", wordsearch.Slips{NoMarks: true}),
		made("diagonal-moves", "diagonal moves are allowed", wordsearch.Slips{Diagonals: true}),
	}
}
