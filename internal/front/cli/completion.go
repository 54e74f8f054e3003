package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/autrait/autrait/internal/i18n"
)

func (a *app) completionCommand() *cobra.Command {
	cmd := a.command("completion bash|zsh|fish|powershell", "cli.completion")
	cmd.Args = argCount(1, 1)
	cmd.ValidArgs = []string{"bash", "zsh", "fish", "powershell"}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch root := cmd.Root(); args[0] {
		case "bash":
			return root.GenBashCompletionV2(a.stdout, true)
		case "zsh":
			return root.GenZshCompletion(a.stdout)
		case "fish":
			return root.GenFishCompletion(a.stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(a.stdout)
		}
		return usageError("cli.completion.no-shell", "Shell", i18n.Excerpt(args[0]), "Shells", a.lang.Choice(cmd.ValidArgs))
	}
	return cmd
}

// completeChoices lets the shell complete every flag of cmd that takes one of a few words.
func completeChoices(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if value, ok := flag.Value.(*choiceValue); ok {
			// This fails only for a flag that is completed already.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(value.choices, cobra.ShellCompDirectiveNoFileComp))
		}
	})
}
