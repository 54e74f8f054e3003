package clock_test

import (
	"fmt"
	"log"
	"time"

	"github.com/autrait/autrait/clock"
)

func Example() {
	control, err := clock.Parse("5+3")
	if err != nil {
		log.Fatal(err)
	}
	now := time.Date(2025, 6, 1, 14, 0, 0, 0, time.UTC)
	c := clock.New(control).Start(clock.White, now)

	now = now.Add(10 * time.Second)
	c = c.Press(now)

	now = now.Add(4 * time.Second)
	fmt.Println(c.Left(clock.White, now), c.Left(clock.Black, now))
	// Output: 4m53s 4m56s
}

func ExampleParse() {
	control, _ := clock.Parse("40/90+30,30+30")
	for _, period := range control.Periods() {
		fmt.Println(period.Moves, period.Time, period.Bonus)
	}
	_, err := clock.Parse("90+30,30+30")
	fmt.Println(err)
	// Output:
	// 40 1h30m0s 30s
	// 0 30m0s 30s
	// clock: "90+30": only the last period may go without a number of moves
}
