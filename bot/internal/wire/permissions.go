package wire

import "strconv"

// Permissions is a set of rights. It travels as a decimal string.
type Permissions uint64

// The permissions that the bot asks for or looks at.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	AttachFiles     Permissions = 1 << 15
	ReadHistory     Permissions = 1 << 16
	MentionEveryone Permissions = 1 << 17
	SendInThreads   Permissions = 1 << 38
)

// Allow reports whether p grants want.
func (p Permissions) Allow(want Permissions) bool {
	return p&Administrator != 0 || p&want == want
}

func (p Permissions) String() string {
	return strconv.FormatUint(uint64(p), 10)
}

// MarshalText implements encoding.TextMarshaler.
func (p Permissions) MarshalText() ([]byte, error) {
	return []byte(p.String()), nil
}

// UnmarshalText keeps the low 64 bits, as Discord's set may outgrow them.
func (p *Permissions) UnmarshalText(text []byte) error {
	*p = 0
	for _, digit := range text {
		if digit < '0' || digit > '9' {
			return strconv.ErrSyntax
		}
		*p = *p*10 + Permissions(digit-'0')
	}
	return nil
}
