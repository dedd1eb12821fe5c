title: What is sent beside another thread's calls
ranks: [2]
requires:
  - title: Each sample belongs to its own message
    holds: count(messages) == 40 && all(messages, m -> m.sent.numbers == [100 + m.tag])
    found: "{messages.sent.text}"
