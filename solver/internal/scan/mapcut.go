package scan

import "example.com/goldpath/solver/internal/grid"

// mapHeight settles how the rows divide into maps.
func (s *sheet) mapHeight(h *header, picked choices) (int, *Fault) {
	height, maps := h.value(heightField), h.value(countField)
	const oneMap, thinMaps = "one-map", "thin-maps"
	switch {
	case height == 0 && maps == 0 && s.rows > 1 && s.rows == len(s.groups) && !picked.has(thinMaps):
		if picked.has(oneMap) {
			return s.rows, nil
		}
		return 0, faultAt(s.groups[1].offset, "Take out the lines between the rows of a map, or put the judge's header in front.",
			"This could be one map of %d rows, or %d maps of one row.", s.rows, s.rows).
			or(picked.offer(oneMap, "One map"), picked.offer(thinMaps, Count(s.rows, "map")))
	case height == 0:
		height = s.groupHeight(0)
		if maps == 0 {
			maps = len(s.groups)
		}
	case maps == 0:
		maps = (s.rows + height - 1) / height
	}
	if maps > MaxCases {
		return 0, TooManyCases(s.groups[len(s.groups)-1].offset)
	}
	// Blank lines may stand anywhere under a header, but one group to a map is no accident.
	if len(s.groups) == maps && maps > 1 {
		for n, g := range s.groups {
			if rows := s.groupHeight(n); rows != height {
				return 0, faultAt(g.offset, "Give every map the same size.", "Map %d, which starts here, has %s where it should have %d.", n, Count(rows, "row"), height)
			}
		}
	}
	if s.rows != maps*height {
		return 0, faultAt(s.row.start, "Add or remove rows, or mend the header.",
			"%s of %s would take %s, but there are %d, ending with this one.", Count(maps, "map"), Count(height, "row"), Count(maps*height, "row"), s.rows)
	}
	return height, nil
}

// groupHeight is the number of rows in a group.
func (s *sheet) groupHeight(n int) int {
	if n+1 == len(s.groups) {
		return s.rows - s.groups[n].firstRow
	}
	return s.groups[n+1].firstRow - s.groups[n].firstRow
}

// cut makes maps of the given height.
func (s *sheet) cut(height int) []grid.Grid {
	var maps []grid.Grid
	for rest := s.cells; len(rest) > 0; rest = rest[height*s.width:] {
		maps = append(maps, grid.Grid{Rows: height, Cols: s.width, Cells: rest[:height*s.width]})
	}
	return maps
}
