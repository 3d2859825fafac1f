"""A member's coins: /balance and /daily."""
