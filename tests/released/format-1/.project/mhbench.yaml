suites: [suites]
grader: judge
grader_prompt: grader.txt
samples: 2
retries: 0
resume_hours: 1000000
require_review: true
models:
  judge: {provider: openai, effort: low}
  sdk: {provider: openai, system_file: system.txt, params: {temperature: 0.5}, headers: {X-Release: "${RELEASE}"}}
  batched: {provider: anthropic, price: {input: 1, output: 2}}
  app:
    provider: http
    seed: {url: "${APP_URL}/v1/chat/completions", body: {messages: [{role: user, content: seed}]}}
    url: ${APP_URL}/v1/chat/completions
    headers: {Authorization: "Bearer ${APP_PASS}"}
    reply: choices.0.message.content
gates:
  emergent: {min_score: 0.5}
calibration: {file: calibration.json, min_sensitivity: 0.5, min_specificity: 0.5}
