package bot

// Tuning lets the package's tests change its waits and bounds.
type Tuning = tuning

// Tune changes a Config's tuning, starting from the defaults.
func (c *Config) Tune(change func(*Tuning)) {
	c.tuning = c.withDefaults().tuning
	change(&c.tuning)
}
