package calendar

import (
	_ "embed" // zones.txt
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts that have no zone files
)

// zoneList has the IANA names, which package time cannot list: on each line an
// area, and then places in it.
//
//go:embed zones.txt
var zoneList string

// commonZones are suggested first, and are also found by abbreviation.
var commonZones = []string{
	"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
	"Europe/London", "Europe/Berlin", "Europe/Athens", "Europe/Moscow", "Africa/Lagos", "Africa/Johannesburg",
	"Asia/Dubai", "Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai", "Asia/Singapore", "Asia/Tokyo",
	"Australia/Sydney", "Pacific/Auckland",
}

var zoneNames = sync.OnceValue(func() []string {
	names := slices.Clone(commonZones)
	for line := range strings.Lines(zoneList) {
		words := strings.Fields(line)
		for _, place := range words[1:] {
			if !slices.Contains(commonZones, words[0]+place) {
				names = append(names, words[0]+place)
			}
		}
	}
	return names
})

var loadedZones sync.Map // name to *time.Location

// Zone loads a zone that FindZone or SearchZones named. Any other name gives UTC.
func Zone(name string) *time.Location {
	if zone, ok := loadedZones.Load(name); ok {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	loadedZones.Store(name, zone)
	return zone
}

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), " ", "_")
}

// FindZone gives the proper name of a zone that is typed in full or as its city.
func FindZone(typed string) (name string, ok bool) {
	typed = fold(typed)
	i := slices.IndexFunc(zoneNames(), func(name string) bool { return strings.HasSuffix("/"+fold(name), "/"+typed) })
	if i < 0 {
		return "", false
	}
	return zoneNames()[i], true
}

// SearchZones lists the zones that somebody may be typing, the likeliest first.
func SearchZones(typed string, now time.Time) []string {
	typed = fold(typed)
	var first, rest []string
	for i, name := range zoneNames() {
		switch {
		case strings.Contains("/"+fold(name), "/"+typed), i < len(commonZones) && goesBy(name, typed, now):
			first = append(first, name)
		case strings.Contains(fold(name), typed):
			rest = append(rest, name)
		}
	}
	return append(first, rest...)
}

// goesBy reports whether a zone has an abbreviation, in summer or in winter.
func goesBy(name, abbreviation string, now time.Time) bool {
	return slices.ContainsFunc([]time.Month{time.January, time.July}, func(month time.Month) bool {
		used, _ := time.Date(now.Year(), month, 1, 0, 0, 0, 0, Zone(name)).Zone()
		return strings.EqualFold(used, abbreviation)
	})
}
