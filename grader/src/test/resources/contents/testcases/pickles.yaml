title: What pickles carry
ranks: [2]
let:
  misread: filter(messages, m -> (m.tag < 100 && m.sent.numbers != [3, 40]) || carries(m.sent, [3, 40]) != (m.tag < 200))
requires:
  - title: Each is read rightly
    holds: count(messages) == 34 && misread == []
    found: "{misread.tag}: {misread.sent.text}"
