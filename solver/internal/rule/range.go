package rule

import "fmt"

// Range is the whole numbers from Least to Most.
type Range struct{ Least, Most int64 }

// Unbounded is the open end of a Range. No two cells differ by as much.
const Unbounded = 1 << 40

// Has reports whether n is in the range.
func (r Range) Has(n int64) bool { return r.Least <= n && n <= r.Most }

// HasChange reports whether the range has the change from one number to another.
func (r Range) HasChange(from, to int32) bool { return r.Has(int64(to) - int64(from)) }

// amount says a range that has a least end, such as "2 or more".
func (r Range) amount() string {
	switch r.Most {
	case r.Least:
		return fmt.Sprint("exactly ", r.Least)
	case Unbounded:
		return fmt.Sprint(r.Least, " or more")
	}
	return fmt.Sprint(r.Least, " to ", r.Most)
}

// span is a Range in a rule, whose ends may be names. Until those are bound, it
// has the widest Range that they could make.
type span struct {
	Range
	leastName, mostName string
}

func (s span) isNamed() bool { return s.leastName+s.mostName != "" }

func (s span) String() string {
	end := func(n Number) string {
		return onlyIf(n.Name != "" || n.Value != Unbounded && n.Value != -Unbounded, n.String())
	}
	return end(Number{s.Least, s.leastName}) + ".." + end(Number{s.Most, s.mostName})
}

// span reads "A..B", in which either end may be left out, or one number for both.
func (p *parser) span(example string, floor int64) span {
	const widest = Unbounded - 1
	end := func() Number { return p.numberOrName(example, -widest, widest) }
	offset, least, most := p.peek().offset, Number{Value: floor}, Number{Value: Unbounded}
	open := p.peek().word == ".."
	if !open {
		least = end()
	}
	switch dots := p.peek(); {
	case p.take(".."):
		touches := p.peek().offset == dots.offset+len(dots.text)
		if open || isNumber(p.peek()) && p.ahead(1).word != "directions" || touches && p.atName() {
			most = end()
		}
	case p.peek().word == "to" && isNumber(p.ahead(1)):
		p.skip(1)
		most = end()
	default:
		most = least
	}
	s := span{Range{max(least.Value, floor), most.Value}, least.Name, most.Name}
	if least.Name != "" {
		s.Least = floor
	}
	if most.Name != "" {
		s.Most = Unbounded
	}
	if s.Least > s.Most {
		p.failAt(offset, "No step or run fits this range.",
			fmt.Sprintf("Put the smaller end first, as in %q.", example))
	}
	return s
}
