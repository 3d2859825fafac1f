"""The picture that a rare hand or a record pot leaves in the chat."""
