"""The pages that pupils use, and the pages that teachers use."""
