package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/goldpath/solver"
)

// teach prints a lesson a page at a time, and then its code if that is asked for.
func (c *solveCmd) teach(out io.Writer, s *solver.Solution) {
	lesson := s.Lesson(solver.LessonOptions{Backward: c.Backward})
	for n := range lesson.Len() {
		printPage(out, lesson.Page(n))
	}
	if c.Code {
		program := s.Code(solver.LessonOptions{Backward: c.Backward})
		fmt.Fprintf(out, "\n== The code\n%s\n\n%s", program.Note, program.Source)
	}
}

func printPage(out io.Writer, page solver.Page) {
	fmt.Fprintf(out, "\n== %s\n%s\n\n%s", page.Title, page.Text, diagram(page.Figures))
}

// printCode leaves nothing but Python on standard output, so that it can be saved.
func (c *solveCmd) printCode(s *solver.Solution, warning string) error {
	program := s.Code(solver.LessonOptions{Backward: c.Backward})
	if program.Source == "" {
		return errors.New(program.Note)
	}
	if warning != "" {
		fmt.Fprintln(os.Stderr, warning)
	}
	fmt.Fprintf(os.Stderr, "%s: %s\n", s.Case.Puzzle.Title, program.Note)
	_, err := fmt.Print(program.Source)
	return err
}
