package commands

import (
	"errors"
	"fmt"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// userError is a problem that is the user's to fix. It is shown privately as it
// stands, as Markdown, so their own text in it must have been through escape.
type userError string

func (e userError) Error() string { return string(e) }

func userErrorf(format string, args ...any) error { return userError(fmt.Sprintf(format, args...)) }

const errUnknownRoute = userError("I don't know that command or button. `/help` lists what I can do.")

// mendable is a refusal with buttons that put it right.
type mendable struct {
	error
	rows []Row
}

func (m mendable) Unwrap() error { return m.error }

// refusalOf gives the reply to an error that is the user's to fix.
func refusalOf(err error) (reply Reply, ok bool) {
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		reply = privately(describeRefusal(refusal))
	} else if problem, ok := errors.AsType[userError](err); ok {
		reply = privately(string(problem))
	} else {
		return Reply{}, false
	}
	if m, ok := errors.AsType[mendable](err); ok {
		reply.Rows = m.rows
	}
	return reply, true
}

func describeRefusal(r *solver.Refusal) string {
	var place string
	switch {
	case r.Source != "" && r.Line > 0:
		place = fmt.Sprintf("**%s, line %d, column %d:** ", escape(fileName(r.Source)), r.Line, r.Column)
	case r.Source != "":
		place = fmt.Sprintf("**%s:** ", escape(fileName(r.Source)))
	case r.Line > 0:
		place = fmt.Sprintf("**Line %d, column %d:** ", r.Line, r.Column)
	}
	return lines(place+escape(r.Problem), fence(r.Quote), escape(r.Fix))
}

// apology is the reply to an error of ours, which is logged under a reference.
func apology(err error, reference string) Reply {
	text := "Something went wrong on my side. Please try again."
	if errors.Is(err, store.ErrNotSaved) {
		text = "**Not saved.** I couldn't write to my database, so that didn't count and nothing has changed. Please try again in a minute."
	}
	return privately(fmt.Sprintf("%s\n-# If it keeps happening, give whoever runs me the reference %s.", text, reference))
}
