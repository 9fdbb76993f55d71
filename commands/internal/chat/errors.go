package chat

import (
	"errors"
	"fmt"

	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// UserError is a problem that is the user's to fix. It is shown privately as it
// stands, as Markdown, so their own text in it must have been through Escape.
type UserError string

func (e UserError) Error() string { return string(e) }

// UserErrorf formats a UserError.
func UserErrorf(format string, args ...any) error { return UserError(fmt.Sprintf(format, args...)) }

// ErrUnknownRoute answers a command or route that leads nowhere.
const ErrUnknownRoute = UserError("I don't know that command or button. `/help` lists what I can do.")

// IfNotFound puts a refusal in the place of store.ErrNotFound, and leaves any other error be.
func IfNotFound(err, refusal error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal
	}
	return err
}

// fixableError is a refusal with buttons that put it right.
type fixableError struct {
	error
	rows []Row
}

func (f fixableError) Unwrap() error { return f.error }

// WithFixes adds to a refusal the buttons that put it right.
func WithFixes(refusal error, buttons ...Button) error {
	return WithRows(refusal, ButtonRows(buttons...))
}

// WithRows is WithFixes for fixes that include menus.
func WithRows(refusal error, rows []Row) error { return fixableError{refusal, rows} }

// RefusalOf gives the reply to an error that is the user's to fix.
func RefusalOf(err error) (reply Reply, ok bool) {
	if refusal, ok := errors.AsType[*solver.Refusal](err); ok {
		reply = Privately(describeRefusal(refusal))
	} else if problem, ok := errors.AsType[UserError](err); ok {
		reply = Privately(string(problem))
	} else {
		return Reply{}, false
	}
	if f, ok := errors.AsType[fixableError](err); ok {
		reply.Rows = f.rows
	}
	return reply, true
}

func describeRefusal(r *solver.Refusal) string {
	var place string
	switch {
	case r.Source != "" && r.Line > 0:
		place = fmt.Sprintf("**%s, line %d, column %d:** ", Escape(FileName(r.Source)), r.Line, r.Column)
	case r.Source != "":
		place = fmt.Sprintf("**%s:** ", Escape(FileName(r.Source)))
	case r.Line > 0:
		place = fmt.Sprintf("**Line %d, column %d:** ", r.Line, r.Column)
	}
	return Lines(place+Escape(r.Problem), Fence(r.Quote), Escape(r.Fix))
}
