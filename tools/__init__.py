"""Scripts for setting up and looking after the project. They are not shipped."""
