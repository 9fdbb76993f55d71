package solver

import "regexp"

// Program is the source code of a solution.
type Program struct {
	Source string // empty if there is none
	Note   string // how to use it, or why there is none
}

// Code is a Python function solve, written from the rule by the algorithm of the
// Lesson. Not every rule has one.
func (s *Solution) Code(options LessonOptions) Program {
	return Program(s.solved.Code(options.Backward))
}

// Language is a programming language.
type Language string

// The languages in which every puzzle of the catalog has a Submission.
const (
	Python Language = "python"
	CPP    Language = "cpp"
	Java   Language = "java"
)

var suffixes = map[Language]string{Python: "py", CPP: "cpp", Java: "java"}

var readsInput = regexp.MustCompile(`\bmain\(|\bstdin\b|\binput\(`)

// Submission is a solution that the puzzle's judge takes as it is. A stated rule has none.
func (p *Puzzle) Submission(language Language) Program {
	source, use := p.entry.Source(suffixes[language]), "Submit the class as it is."
	switch {
	case source == "":
		return Program{Note: "I have code for a rule of your own only in Python."}
	case readsInput.MatchString(source):
		use = "A whole program, which reads standard input."
	}
	return Program{source, use + " " + p.entry.Editorial().Cost}
}
