package stress

import (
	"math"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
)

// Response is what a program made of a trial.
type Response struct {
	Trial  *Trial
	Output string
	// Output is of no account if it had to be stopped, or crashed.
	Hung, Crashed bool
}

// observation is what a program made of one case.
type observation struct {
	judge.Reading
	solved *puzzle.Result
}

// gave reports whether the program gave some answer. One right answer is as good as another.
func (o observation) gave(other string) bool {
	return answer.Same(o.solved.Kind, o.Answer, other) || o.Right && answer.IsRight(o.solved, other)
}

// Diagnose says what is likely behind a wrong response to a shrunk trial, or
// nothing. Several mistakes often give the same answer on so small an input, so
// the program's other responses decide between them.
func (r Response) Diagnose(others []Response) string {
	if len(r.Trial.Cases) > 1 {
		if !r.Hung && !r.Crashed && r.observations()[0].Flaw != "" {
			return r.observations()[0].Flaw
		}
		return "It takes more than one case to go wrong, so look for a memo, " +
			"table or total that is not reset between cases."
	}
	tr, got := r.Trial.tester, r.observations()[0]
	if got.Flaw != "" {
		return got.Flaw
	}
	seen := r.evidence(others)
	if likeliest := tr.likeliest(seen); len(likeliest) > 0 {
		return mistake.Blame(likeliest, got.Answer)
	}
	if symptom := mistake.Symptom(tr.Rule, got.solved, got.Answer); symptom != "" {
		return symptom
	}
	if got.solved.Total > math.MaxInt32 && got.solved.Kind == puzzle.Scalar {
		return "The right answer does not fit in 32 bits. Keep sums in 64: long long in C++, long in Java."
	}
	return strings.TrimSpace(answer.Difference(got.solved, got.Answer) + " " + tr.habitIn(seen))
}

// evidence is what was seen in this response, and then in the others.
func (r Response) evidence(others []Response) []observation {
	seen := r.observations()
	for _, other := range others {
		seen = append(seen, other.observations()...)
	}
	return seen
}

// Probes are trials that could refute the mistakes which fit so far: each of those
// goes wrong on several of them. A mistake that seldom shows would otherwise be
// named for agreeing with a program on the inputs that both get right.
func (r Response) Probes(others []Response) (probes []*Trial) {
	const eachForm, most = 6, 40
	const beyondChance = 10 // digits, as an overflow gives
	tr, seen := r.Trial.tester, r.evidence(others)
	if len(r.Trial.Cases) > 1 || len(seen[0].Answer) >= beyondChance {
		return nil
	}
	chosen := map[*puzzle.Result]bool{}
	for _, m := range tr.Mistakes {
		for _, form := range m.Forms {
			if fit(form, seen) < leastFit {
				continue
			}
			for _, c := range tr.failing(form, eachForm) {
				if !chosen[c] && len(probes) < most {
					chosen[c], probes = true, append(probes, tr.TrialOf(c.Input))
				}
			}
		}
	}
	return probes
}

// observations is empty where several cases share one hang or crash.
func (r Response) observations() (seen []observation) {
	t := r.Trial
	switch {
	case (r.Hung || r.Crashed) && len(t.Cases) > 1:
		return nil
	case r.Hung:
		return []observation{{judge.Reading{Answer: mistake.NeverEnds}, t.tester.Solve(t.Cases[0])}}
	case r.Crashed:
		return []observation{{judge.Reading{Answer: mistake.Crashes}, t.tester.Solve(t.Cases[0])}}
	}
	return t.read(r.Output)
}

const leastFit = 2.0 / 3

// likeliest are the mistakes that give the first answer, and best fit the rest.
// Each must fit most of the cases that either it or the program gets wrong.
func (tr *Tester) likeliest(seen []observation) (likeliest []mistake.Mistake) {
	best := leastFit
	for _, m := range tr.Mistakes {
		var share float64
		for _, form := range m.Forms {
			share = max(share, fit(form, seen))
		}
		if share > best {
			likeliest, best = nil, share
		}
		if share == best {
			likeliest = append(likeliest, m)
		}
	}
	return likeliest
}

// fit is the share of the telling cases on which a form gives the program's answer.
func fit(form mistake.Form, seen []observation) float64 {
	if seen[0].Answer == "" || !seen[0].gave(form(seen[0].solved.Input)) {
		return 0
	}
	wrong := len(slices.DeleteFunc(slices.Clone(seen), func(o observation) bool { return o.Right }))
	var hits, misses int
	for _, o := range seen {
		switch acted := form(o.solved.Input); {
		case acted == "":
		case acted == "none" && !o.gave(acted) && !strings.ContainsAny(o.Answer, "0123456789"):
			// The judge has no word for no path, so a program that finds none may do anything.
		case !o.gave(acted):
			if misses++; misses > wrong/2 {
				return 0
			}
		case !o.Right:
			hits++
		}
	}
	return float64(hits) / float64(hits+misses)
}
