package store

import (
	"slices"
	"testing"
)

// oneToMost is the start of a statement that can select i, from 1 to mostPerUser.
const oneToMost = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) `

func TestAUsersOldestInputsMakeRoomForNewOnes(t *testing.T) {
	g := newGame(t)
	g.must(g.SaveInput(t.Context(), Input{Key: "another's", User: 2, Body: []byte("1")}))
	g.must(g.exec(t.Context(), "", oneToMost+`INSERT INTO inputs SELECT i, 1, x'31', 0 FROM n`, mostPerUser))
	g.must(g.SaveInput(t.Context(), Input{Key: "new", User: 1, Body: []byte("1")}))

	kept := g.texts(`SELECT key FROM inputs WHERE key IN ('another''s', '1', '2', 'new') ORDER BY key`)
	if want := []string{"2", "another's", "new"}; !slices.Equal(kept, want) {
		t.Errorf("kept %v; want %v", kept, want)
	}
}

func TestAUsersOldestPracticeMakesRoomUnlessAFriendHasIt(t *testing.T) {
	g, now := newGame(t), noonOf(firstDay)
	g.must(g.exec(t.Context(), "", oneToMost+`INSERT INTO practice_puzzles SELECT i, 'blocks', i, 1, ? FROM n`, mostPerUser, farFuture.UnixMilli()))
	g.must(g.exec(t.Context(), "", oneToMost+`INSERT INTO practice_rounds (code, user_id, began_at) SELECT i, 1, i FROM n`, mostPerUser))
	g.must(g.BeginPractice(t.Context(), "1", 2, now, farFuture))
	for _, code := range []string{"A", "B"} {
		_, err := g.AddPractice(t.Context(), Puzzle{"blocks", code}, 1, farFuture, func() string { return code })
		g.must(err)
		g.must(g.BeginPractice(t.Context(), code, 1, now, farFuture))
	}

	kept := g.texts(`SELECT code FROM practice_puzzles WHERE code IN ('1', '2', '3', 'A', 'B') ORDER BY code`)
	if want := []string{"1", "3", "A", "B"}; !slices.Equal(kept, want) {
		t.Errorf("kept %v; want %v", kept, want)
	}
}
