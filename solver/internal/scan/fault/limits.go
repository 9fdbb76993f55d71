package fault

// The limits on one input.
const (
	MaxBytes = 32 << 20
	MaxCells = 1 << 24
	MaxCases = 1000
	MaxDepth = 8       // of brackets
	MaxTalk  = 1 << 20 // bytes
	MaxPage  = 8 << 20 // bytes of HTML
)

// Limit is the fault of an input past a limit, such as "32 MiB".
func Limit(offset int, fix, limit string) *Fault {
	return &Fault{Offset: offset, Problem: "That is more than the limit of " + limit + ".", Fix: fix, PastLimit: true}
}

// TooManyBytes is the fault of an input past MaxBytes.
func TooManyBytes() *Fault { return Limit(Nowhere, "Send a smaller puzzle.", "32 MiB") }

// TooManyCells is the fault of an input past MaxCells.
func TooManyCells(offset int) *Fault {
	return Limit(offset, "Send a smaller puzzle.", "16,777,216 cells")
}

// TooManyCases is the fault of an input past MaxCases.
func TooManyCases(offset int) *Fault {
	return Limit(offset, "Send them in smaller batches.", "1,000 cases or maps")
}

// TooDeep is the fault of brackets past MaxDepth.
func TooDeep(offset int) *Fault {
	return &Fault{Offset: offset, Problem: "These brackets are nested past the limit of 8 deep.",
		Fix: "A grid needs just two levels, as in [[1,2],[3,4]].", PastLimit: true}
}
