"""What the formats that keep work as Markdown checklists share: Kiro, Spec Kit and OpenSpec."""
