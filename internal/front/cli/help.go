package cli

import (
	"bytes"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// version is set by the release build.
var version string

// versionText is the release's version, or else the one that Go recorded.
func versionText() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	} else if version == "" {
		return "devel"
	}
	return version
}

// command returns a command with the help that the catalogue has under
// area.short, area.long and area.example, and that takes no argument.
func (a *app) command(use, area string) *cobra.Command {
	return &cobra.Command{
		Use:                   use,
		Short:                 a.lang.T(area + ".short"),
		Long:                  a.lang.T(area + ".long"),
		Example:               a.lang.T(area + ".example"),
		Args:                  argCount(0, 0),
		DisableFlagsInUseLine: true,
	}
}

// addHelp puts cobra's help, version, completion and errors in the user's language.
func (a *app) addHelp(root *cobra.Command) {
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.helpErr = a.writeHelp(cmd) })
	root.PersistentFlags().BoolP("help", "h", false, a.lang.T("cli.flag.help"))

	root.Version = versionText()
	root.SetVersionTemplate("autrait {{.Version}}\n")
	root.Flags().Bool("version", false, a.lang.T("cli.flag.version"))

	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(a.completionCommand())
	root.InitDefaultHelpCmd()
	for _, cmd := range append(root.Commands(), root) {
		if cmd.Name() == "help" {
			cmd.Short, cmd.Long = a.lang.T("cli.help.short"), a.lang.T("cli.help.short")
		}
		completeChoices(cmd)
	}
}

func (a *app) writeHelp(cmd *cobra.Command) error {
	var text bytes.Buffer
	w := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	heading := func(key string) { fmt.Fprintf(w, "\n%s\n", a.lang.T(key)) }

	fmt.Fprintln(w, cmd.Long)
	heading("cli.heading.usage")
	fmt.Fprintf(w, "  %s\n", cmd.UseLine())
	if cmd.HasAvailableSubCommands() {
		heading("cli.heading.commands")
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				fmt.Fprintf(w, "  %s\t%s\n", sub.Name(), sub.Short)
			}
		}
	}
	if cmd.Example != "" {
		heading("cli.heading.examples")
		for line := range strings.Lines(cmd.Example + "\n") {
			fmt.Fprint(w, "  ", strings.TrimLeft(line, " "))
		}
	}
	heading("cli.heading.flags")
	a.writeFlags(w, cmd.LocalFlags())
	a.writeFlags(w, cmd.InheritedFlags())
	w.Flush()
	_, err := text.WriteTo(a.stdout)
	return err
}

func (a *app) writeFlags(w io.Writer, flags *pflag.FlagSet) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		placeholder, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + placeholder)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		switch flag.DefValue {
		case "", "0", "0s", "false", "[]":
		default:
			usage += " " + a.lang.T("cli.flag.default", "Value", flag.DefValue)
		}
		fmt.Fprintf(w, "  %s\t%s\n", name, usage)
	})
}
