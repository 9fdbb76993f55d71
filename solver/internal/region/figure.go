package region

import (
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

const letters = 26

func letter(region Label) string { return string(rune('A' + region%letters)) }

// Plain shows the grid, and nothing of its regions.
func (s *Solution) Plain() figure.Figure { return s.figure(s.valueTile) }

// Lettered shows each region in its letter and colour.
func (s *Solution) Lettered() figure.Figure { return s.Filled(func(grid.Cell) bool { return true }) }

// Filled is Lettered for just some of the cells. The rest show their values.
func (s *Solution) Filled(filled func(grid.Cell) bool) figure.Figure {
	return s.figure(func(c grid.Cell) figure.Tile {
		switch label := s.Map.At(c); {
		case label == Wall || !filled(c):
			return s.valueTile(c)
		case label == Coastal:
			return figure.Tile{Kind: figure.Coastal, Text: "-"}
		default:
			return landTile(label)
		}
	})
}

func landTile(region Label) figure.Tile {
	return figure.Tile{Kind: figure.Land(int(region)), Text: letter(region)}
}

func (s *Solution) valueTile(c grid.Cell) figure.Tile {
	switch isWall := s.Map.At(c) == Wall; {
	case isWall && s.Puzzle.Water:
		return figure.Tile{Kind: figure.Water, Text: "."}
	case isWall:
		return figure.Tile{Kind: figure.Wall, Text: "#"}
	}
	return figure.Tile{Kind: figure.Stone, Text: s.Grid().Text(s.Grid().At(c))}
}

func (s *Solution) figure(tile func(grid.Cell) figure.Tile) figure.Figure {
	f := figure.Look{}.Figure(s.Grid(), nil)
	f.Tile = tile
	if s.Map.Count > 0 {
		f.Focus = s.Map.First(0)
	}
	return f
}

// marking is Lettered with some regions in another kind of tile.
func (s *Solution) marking(kind figure.TileKind, marked func(Label) bool) figure.Figure {
	lettered := s.Lettered()
	return s.figure(func(c grid.Cell) figure.Tile {
		tile := lettered.Tile(c)
		if region := s.Map.At(c); region >= 0 && marked(region) {
			tile.Kind = kind
		}
		return tile
	})
}

// withValues adds the grid's values to its letters, where the answer depends on them.
func (s *Solution) withValues(lettered figure.Figure) []figure.Figure {
	if !s.Map.Rule.UsesValues() {
		return []figure.Figure{lettered}
	}
	return s.beside(lettered, "Values", func(c grid.Cell) string { return s.Grid().Text(s.Grid().At(c)) })
}

// beside sets a figure next to one with other text in the cells of its regions.
func (s *Solution) beside(lettered figure.Figure, caption string, text func(grid.Cell) string) []figure.Figure {
	other := lettered
	other.Caption, other.Tile = caption, func(c grid.Cell) figure.Tile {
		tile := lettered.Tile(c)
		if s.Map.At(c) != Wall {
			tile.Text = text(c)
		}
		return tile
	}
	noun := s.Puzzle.Noun
	lettered.Caption = words.Capital(noun) + "s"
	return []figure.Figure{lettered, other}
}
