from .encoding import Encoding
from .environment import env
from .policy_bot import PolicyBot

__all__ = ["Encoding", "PolicyBot", "env"]
