package game_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/draw"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/solvertest"
)

// Turning B (0,2) and D (2,2) leads round to the treasure.
const smallForgery = "3 3\n0 0\n1\n>>>\n#^v\nT<v\n--\nturn 2 of (0,1) (0,2) (1,2) (2,2)\n"

func submit(t *testing.T, play solver.Play, paths ...string) solver.Play {
	t.Helper()
	for _, path := range paths {
		typed, err := play.Typed(path)
		var legal bool
		if play, legal = typed.Submit(); err != nil || !legal {
			t.Fatalf("%q cannot be submitted after %v: %v", path, typed.Picks, err)
		}
	}
	return play
}

func TestAPathScoresByTheTryOrElseByItsNearestTotal(t *testing.T) {
	for _, c := range []struct {
		paths  []string
		points int
		card   string
	}{
		{[]string{"aaa"}, 100, "🟡🟡🟡"},
		{[]string{"C B C", "A A A"}, 70, "⬛⬛⬛ 🟡🟡🟡"},
		{[]string{"ccc", "abc", "aaa"}, 40, "⬛⬛⬛ 🟡⬛⬛ 🟡🟡🟡"},
		{[]string{"abc", "ccc", "aba"}, 22, "🟡⬛⬛ ⬛⬛⬛ 🟡⬛🟡"}, // 11 of 15
	} {
		play := submit(t, playOn(t, "blocks-plain", smallBlocks), c.paths...)
		if !play.Over() || play.Points() != c.points || play.Card() != c.card || len(play.Choices()) > 0 {
			t.Errorf("%v: over is %v, with %d points and the card %s", c.paths, play.Over(), play.Points(), play.Card())
		}
	}
}

func TestAMissKeepsItsRightRowsAndCannotBeRepeated(t *testing.T) {
	missed := submit(t, playOn(t, "blocks-plain", smallBlocks), "A B A")
	f := missed.Figures()[0]
	if !slices.Equal(f.Path, []solver.Cell{{}}) ||
		f.Marks[solver.Cell{Row: 1, Col: 1}] != solver.Misstep || f.Marks[solver.Cell{Row: 2}] != figure.Chosen {
		t.Errorf("the board has the path %v and marks %v", f.Path, f.Marks)
	}
	if again, _ := missed.Typed("A B A"); again.Complete() {
		t.Error("the same miss can be submitted again")
	}
	undone, _ := missed.Undo()
	if _, further := undone.Undo(); further || !strings.Contains(undone.Status(), "Try 2 of 3") {
		t.Errorf("undoing takes a try back: %s", undone.Status())
	}
}

func TestACardDoesNotTellOfADeadEnd(t *testing.T) {
	if card := submit(t, playOn(t, "blocks-plain", "[[9,1,1],[-1,-1,1],[1,1,1]]"), "A").Card(); card != "🟡🟡🟡" {
		t.Errorf("the card is %s", card)
	}
}

func TestATypedColumnIsRefusedWithItsReason(t *testing.T) {
	for _, c := range []struct{ game, typed, want string }{
		{"blocks-plain", "a d", `"D" is not a column`}, {"blocks-plain", "0 0 0", `"0" is not a column`},
		{"blocks-plain", ", ", "no column"},
		{"blocks-plain", "b", "Letter 1, B, is wood"}, {"blocks-plain", "a c", "not a step"},
		{"blocks-plain", "aaaa", "only 3 rows"},
		{"blocks-plank", "b b b", "Letter 3, B, is wood"}, {"blocks-zigzag", "a a a", "same step twice"},
		{"blocks-full-set", "a b", "already have"},
	} {
		if _, err := playOn(t, c.game, smallBlocks).Typed(c.typed); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %q: got %v; want %q", c.game, c.typed, err, c.want)
		}
	}
}

func TestAForgedMapIsWalkedOnlyOnSubmit(t *testing.T) {
	walked := func(play solver.Play) bool { return len(play.Figures()[0].Path) > 0 }
	if play := playOn(t, "forged-map", smallForgery, 1, 3); walked(play) || !play.Complete() ||
		walked(playOn(t, "forged-map", smallForgery)) {
		t.Error("a walk is drawn before it is submitted")
	}
	if playOn(t, "forged-map", smallForgery, 1).Complete() ||
		playOn(t, "forged-map", smallForgery, 0, 1, 3).Complete() {
		t.Error("too few or too many turns can be submitted")
	}
	play := playOn(t, "forged-map", smallForgery)
	for _, toggles := range [][]int{{0, 1}, {1, 2}, {0, 3}} {
		for _, letter := range toggles {
			play, _ = play.Pick(letter)
		}
		if play, _ = play.Submit(); !play.Over() && (!walked(play) || play.Complete()) {
			t.Errorf("after %v the walk is hidden, or can be submitted again", play.Picks)
		}
	}
	if play.Points() != 15 || play.Card() != "🟡⬛ ⬛⬛ 🟡⬛" || !strings.Contains(play.Reveal().Text, "B and D turned") {
		t.Errorf("%d points, %s, %s", play.Points(), play.Card(), play.Reveal().Text)
	}
	if _, err := solver.NewPlay("forged-map", strings.Replace(smallForgery, "turn 2", "turn 1", 1)); err == nil {
		t.Error("a map with no answer can be played")
	}
}

func TestAnyPathWithTheBestTotalWinsAWalkedPuzzle(t *testing.T) {
	for _, picks := range [][]int{{1, 3}, {2, 3}} {
		if play, _ := playOn(t, "two-ways", "[[1,2],[2,1]]", picks...).Submit(); play.Points() != solver.FullMarks {
			t.Errorf("%v scores %d", picks, play.Points())
		}
	}
}

func TestWithOneTurnASecondLetterReplacesTheFirst(t *testing.T) {
	const oneTurn = "3 3\n0 0\n1\n>>>\n#^v\nT<<\n--\nturn 1 of (0,1) (0,2)\n"
	if play := playOn(t, "forged-map", oneTurn, 0, 1); !slices.Equal(play.Picks, []int{1}) || !play.Complete() {
		t.Errorf("the picks are %v", play.Picks)
	}
}

func TestAPictureKeepsItsSizeForTheWholeRound(t *testing.T) {
	for _, game := range []string{"blocks-plain", "blocks-plank", "full-set", "forged-map", "buried-treasure"} {
		for _, level := range []solver.Difficulty{solver.Easiest, solver.Hardest} {
			_, play := solvertest.Deal(t, game, 1, level)
			random, sizes := rand.New(rand.NewPCG(1, 2)), map[image.Point]bool{}
			for range 40 {
				for _, figures := range [][]solver.Figure{play.Figures(), play.Reveal().Figures} {
					picture, err := png.DecodeConfig(bytes.NewReader(draw.Picture(figures...)))
					if err != nil {
						t.Fatal(err)
					}
					sizes[image.Pt(picture.Width, picture.Height)] = true
				}
				next := solvertest.Open(play)
				if submitted, legal := play.Submit(); legal {
					play = submitted
				} else if len(next) > 0 {
					play = next[random.IntN(len(next))]
				}
			}
			if len(sizes) != 1 || play.Guesses() == 0 {
				t.Errorf("%s, level %d, has the sizes %v over %d guesses", game, level, sizes, play.Guesses())
			}
		}
	}
}

func TestALessonOnABoardUsesItsLettersAndWords(t *testing.T) {
	foreign := regexp.MustCompile(`\(\d+,\d+\)|column \d|wall|break|straight`)
	for _, name := range []string{"blocks-plain", "blocks-plank", "blocks-zigzag"} {
		g, _ := solver.FindGame(name)
		play, err := solver.NewPlay(name, g.Generate(rand.New(rand.NewPCG(1, 2)), solver.Hardest))
		if err != nil {
			t.Fatal(err)
		}
		start := play.Solution.Path[0]
		for _, backward := range []bool{false, true} {
			lesson, text := play.Solution.Lesson(solver.LessonOptions{Backward: backward, OnBoard: true}), ""
			for n := range lesson.Len() {
				page := lesson.Page(n)
				diagram, _ := draw.Text(page.Figures...)
				text += page.Title + "\n" + page.Text + "\n" + diagram
			}
			if word := foreign.FindString(text); word != "" ||
				!strings.Contains(text, fmt.Sprintf("%c0", 'A'+start.Col)) {
				t.Errorf("%s has %q, or not its start, in:\n%s", name, word, text)
			}
		}
	}
}

func TestALessonOnABoardHasNoPlankForAStatedRule(t *testing.T) {
	options := solver.Options{Rule: "from top; to bottom; moves down-left down down-right; walls -1; break 2; max sum"}
	input, err := solver.Read(options, solver.Text{Body: []byte("1 2 3; -1 -1 -1; -1 -1 -1; 4 5 9")})
	if err != nil {
		t.Fatal(err)
	}
	lesson, text := input.Cases[0].Solve().Lesson(solver.LessonOptions{OnBoard: true}), ""
	for n := range lesson.Len() {
		text += lesson.Page(n).Text
	}
	if strings.Contains(text, "plank") || !strings.Contains(text, "(breaks + 1)") || !strings.Contains(text, "C0") {
		t.Error(text)
	}
}
