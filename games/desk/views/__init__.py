"""The pages that teachers use."""
