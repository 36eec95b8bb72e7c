name: snakecheck
description: Properties on each push, and a campaign each night, for solutions to Baekjoon 3190 or any other puzzle
inputs:
  path:
    description: A solution, or a folder to search for them
    default: .
  mode:
    description: props, check or fuzz. By default a scheduled run fuzzes, and any other runs props.
    default: ""
  minutes:
    description: How long to fuzz, for all solutions together
    default: "60"
  problem:
    description: The folder of another puzzle, in the layout of testcase.ac or Kattis
    default: ""
  oracle:
    description: Another puzzle's reference solution
    default: ""
  generator:
    description: Its generators, one on each line
    default: ""
  format:
    description: Its input, as in `n:1..1000; a[n]:1..1e9`, in place of a generator
    default: ""
  checker:
    description: Its checker
    default: ""
  validator:
    description: Its validator
    default: ""
  tolerance:
    description: The absolute or relative error that its answers may have
    default: ""
  testlib:
    description: The path of testlib.h, if it is not beside or above those
    default: ""
  sandbox:
    description: Whether all programs are confined. Only for code that you trust may it be false.
    default: "true"
outputs:
  reports:
    description: The folder with the JUnit files, the counterexamples and the campaigns
    value: ${{ steps.plan.outputs.reports }}
runs:
  using: composite
  steps:
    - id: plan
      shell: bash
      env:
        MODE: ${{ inputs.mode }}
        CAMPAIGN: ${{ github.job }} ${{ strategy.job-index }} ${{ inputs.path }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" plan'
    - id: program
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.plan.outputs.prefix }}
        key: ${{ steps.plan.outputs.key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
    - if: steps.program.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.plan.outputs.prefix }}
        key: ${{ steps.plan.outputs.key }}
    - if: steps.plan.outputs.mode == 'fuzz'
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.plan.outputs.reports }}/campaigns
        key: ${{ steps.plan.outputs.campaigns }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.plan.outputs.campaigns }}-
    - shell: bash
      env:
        MODE: ${{ steps.plan.outputs.mode }}
        SOLUTIONS: ${{ inputs.path }}
        MINUTES: ${{ inputs.minutes }}
        PROBLEM: ${{ inputs.problem }}
        ORACLE: ${{ inputs.oracle }}
        GENERATOR: ${{ inputs.generator }}
        FORMAT: ${{ inputs.format }}
        CHECKER: ${{ inputs.checker }}
        VALIDATOR: ${{ inputs.validator }}
        TOLERANCE: ${{ inputs.tolerance }}
        TESTLIB: ${{ inputs.testlib }}
        SANDBOX: ${{ inputs.sandbox }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" search'
    - if: always() && steps.plan.outputs.mode == 'fuzz'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.plan.outputs.reports }}/campaigns
        key: ${{ steps.plan.outputs.campaigns }}-${{ github.run_id }}-${{ github.run_attempt }}
    - if: always()
      uses: actions/upload-artifact@v6
      with:
        name: snakecheck-${{ github.job }}-${{ strategy.job-index }}
        path: ${{ steps.plan.outputs.reports }}
        if-no-files-found: ignore
        overwrite: true
