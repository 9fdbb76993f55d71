package solve

import (
	"context"
	"strings"

	"example.com/goldpath/commands/internal/catalog"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/explain"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/solver"
)

// Answer is the reply to a job that was read without fault.
func Answer(ctx context.Context, jobs *job.Runner, request *chat.Request, j job.Job,
	input *solver.Input) (chat.Reply, error) {
	j = j.With(input.Options) // so that buttons need not choose the rule again
	if len(input.Cases) == 1 {
		c, err := answerCard(ctx, jobs, request, j, input)
		if err != nil {
			return chat.Reply{}, err
		}
		return chat.Reply{Private: j.Private, Message: c.Message()}, nil
	}
	answers := make([]string, len(input.Cases))
	for n := range answers {
		s, err := job.SolveCase(ctx, j.Ref, input, n)
		if err != nil {
			return chat.Reply{}, err
		}
		answers[n] = s.Answer
	}
	instead := jobs.Keep(ctx, request, &j)
	return chat.Reply{Private: j.Private, Message: answerTable(j.Ref, input, answers, instead)}, nil
}

// answerCard solves a job's one case. It has buttons only if the job can be kept.
func answerCard(ctx context.Context, jobs *job.Runner, request *chat.Request, j job.Job,
	input *solver.Input) (chat.Card, error) {
	instead := jobs.Keep(ctx, request, &j)
	s, err := job.SolveCase(ctx, j.Ref, input, 0)
	if err != nil {
		return chat.Card{}, err
	}
	c := Card(s)
	if instead != "" {
		c.Rows, c.Footer = nil, instead+" "+c.Footer
	} else if request.ManagesServer {
		c.Rows[0].Buttons = append(c.Rows[0].Buttons, contestButton(j, input))
	}
	return c, nil
}

// contestButton offers the puzzle as a contest, under the rule that it was solved by.
func contestButton(j job.Job, input *solver.Input) chat.Button {
	if input.Guessed {
		j = j.Under(input.Cases[0].Puzzle.Name)
	}
	return chat.Button{Label: "Make it a contest", Route: chat.Route("contest-ask", j.Ref)}
}

// mostInlineAnswer is the most characters of an answer that a message shows. An
// exact count can have thousands.
const mostInlineAnswer = 100

// mostAnswerBytes leaves room in a message for the picture and the diagram.
const mostAnswerBytes = 4 << 20

const tooLongToSend = "The answer is too long to send. `goldpath solve --format judge` prints it."

// allOf names what a file has of an answer that a message cuts short.
func allOf(isList bool) string {
	if isList {
		return "The whole answer"
	}
	return "Every digit"
}

// Card shows a solved case, with the buttons that lead on from it.
func Card(s job.Solved) chat.Card {
	c := s.Card(s.Headline())
	c.Warning = warning(s.Input)
	c.Footer, c.Files = job.RuleText(s.Case.Rule())
	ShowAnswer(&c, s.Solution)
	c.Rows = append(chat.ButtonRows(append(explain.Buttons(s), changeRule(s.Ref, s.Input, s.Index)...)...),
		partPicker(s, "map", -1)...)
	if len(s.Input.Cases) == 1 {
		c.Rows = append(c.Rows, otherPuzzles(s.Ref, s.Input)...)
	}
	return c
}

// ShowAnswer puts on a card all that a solution's headline leaves out.
func ShowAnswer(c *chat.Card, s *solver.Solution) {
	if s.IsList() {
		c.Notes = append(c.Notes, "Answer: "+chat.Code(chat.Clip(s.Answer, mostInlineAnswer)))
	}
	c.Figures, c.Notes = s.Figures(), append(c.Notes, s.Notes()...)
	switch {
	case len(s.Answer) > mostAnswerBytes:
		c.Footer = tooLongToSend + " " + c.Footer
	case len(s.Answer) > mostInlineAnswer:
		c.Footer = allOf(s.IsList()) + " is in answer.txt. " + c.Footer
		c.Files = append(c.Files, chat.Attachment{Name: "answer.txt", Data: []byte(s.Answer + "\n")})
	}
}

// warning is what has to be said of an input before any answer, if anything.
func warning(input *solver.Input) string {
	const most = 400
	if input.Warning == "" {
		return ""
	}
	return "⚠️ " + chat.Escape(chat.Clip(input.Warning, most))
}

// changeRule is the buttons under a case that has a rule, or a puzzle that has two parts.
func changeRule(ref job.Ref, input *solver.Input, index int) (buttons []chat.Button) {
	c := input.Cases[index]
	if other := c.Puzzle.OtherPart(); other != nil {
		_, part, _ := strings.Cut(other.KnownAs[0], " part ")
		to := job.Solved{Ref: job.Job{Ref: ref}.Under(other.Name).Ref}
		buttons = append(buttons, chat.Button{Label: "Solve part " + part, Route: to.Route("rule")})
	}
	if c.Rule() != "" {
		buttons = append(buttons, job.RuleButton("Change the rule", ref, index, true, false))
	}
	return buttons
}

// otherPuzzles is the menu under an answer whose rule no option gave.
func otherPuzzles(ref job.Ref, input *solver.Input) []chat.Row {
	if !input.Guessed {
		return nil
	}
	return catalog.Menu("Meant another puzzle?", job.Solved{Ref: ref}.Route("rule"), input.Cases[0].Alternatives())
}

func chosenCase(s job.Solved, request *chat.Request) (chat.Card, error) {
	n, err := picked(request, len(s.Input.Cases))
	if err != nil {
		return chat.Card{}, err
	}
	s.Index, s.Solution = n, s.Input.Cases[n].Solve()
	return Card(s), nil
}

// SolutionCard solves a generated puzzle as if the caller had brought it, so that it
// comes with the walk-through. That is small, so it takes no turn, and it asks no guard.
func SolutionCard(ctx context.Context, jobs *job.Runner, request *chat.Request, j job.Job) (chat.Card, error) {
	input, err := solver.Read(j.Options, j.Texts...)
	if err != nil {
		return chat.Card{}, err
	}
	return answerCard(ctx, jobs, request, j, input)
}
