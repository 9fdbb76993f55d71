package explain

import (
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/puzzle"
)

// told is a lesson of some texts beside the bare grid, and then the answer.
func told(bare figure.Figure, solved puzzle.View, texts ...figure.Page) (l Lesson) {
	for _, p := range texts {
		p.Figures = []figure.Figure{bare}
		l.pages = append(l.pages, func() figure.Page { return p })
	}
	l.pages = append(l.pages, func() figure.Page { return answerOf(solved) })
	l.costPage = len(texts) - 1
	return l
}

// answerOf is the last page of a lesson, which may open with some remarks.
func answerOf(solved puzzle.View, remarks ...string) figure.Page {
	text := paragraphs(paragraphs(remarks...), lines(solved.Headline()+".", lines(solved.Notes()...)))
	return figure.Page{Title: "The answer", Text: text, Figures: solved.Figures()}
}

// Words teaches the search for many words at once.
func Words(bare figure.Figure, solved puzzle.View) Lesson {
	return told(bare, solved, figure.Page{Title: "Backtracking with a trie", Text: paragraphs(
		"Put the words in a trie: a tree with a node for each way that a word can begin. "+
			"Then walk the grid and the trie together, and turn back as soon as the trie has no such letter.",
		lines("Why not another way?", bullets([]string{
			"A search for each word in turn walks the same beginnings again for every word that shares them.",
			"BFS or a table keeps one way to a cell, but two ways there have used up different cells.",
		}, 0))),
	}, figure.Page{Title: "The search", Text: paragraphs(
		"State: a cell, a node of the trie, and the cells used so far.",
		"Step: go to an unused neighbour whose letter is a child of the node. "+
			"Mark it on the way in, and unmark it on the way out, since another path may need it.",
		"Answer: a word is found on reaching its node. Take it out of the trie, so that it is listed once, "+
			"and go on, as a longer word may begin with it. Drop a node once no word is left below it."),
	})
}

// Pairs teaches counting the pairs of a start and an end that some path joins.
func Pairs(bare figure.Figure, solved puzzle.View) Lesson {
	return told(bare, solved, figure.Page{Title: "A search from each start", Text: paragraphs(
		"For each 0, keep the set of cells that it reaches at the present height. "+
			"Their neighbours that are one higher make the next set. After nine steps the set is its 9s.",
		lines("Why not another way?", bullets([]string{
			"A table of counts adds up paths, and two paths may join the same pair.",
			"One search from all the starts at once forgets which of them reached a 9.",
		}, 0))),
	})
}
