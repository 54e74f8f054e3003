package wire

// DeviceKeys say for whom a device can act.
type DeviceKeys struct {
	// Tokens are those of the people whom it already has.
	Tokens []string `json:"tokens"`
	// Key is a random secret of the device's, always the same. The tokens of the people who come to it follow from it.
	Key string `json:"key"`
	// Collection is the visitor's key to their collection. If a backup brings a visitor's collection, this one joins it.
	Collection string `json:"collection,omitempty"`
}

// Profiles are people who are new to a device.
type Profiles struct {
	People []Profile `json:"people"`
}

// Restored tells what a backup file has brought. An item is a game, a person, or another thing that is stored as a whole.
type Restored struct {
	Profiles
	// Belongings are those of the visitor on the device that wrote the file. The key of a collection replaces the device's.
	Belongings Belongings `json:"belongings"`
	// Summary says what was added, in sentences.
	Summary []string `json:"summary"`
	// Warnings say what was left out, and why.
	Warnings []string `json:"warnings"`
}
