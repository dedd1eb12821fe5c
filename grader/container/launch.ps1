# Runs `grade.sh ARGUMENT...` in the image, which it builds on first use. This is how Windows grades outside WSL, so
# it keeps to Windows PowerShell 5.1. launch.sh does the same on macOS.
Set-StrictMode -Version 2
$graderHome = Split-Path (Split-Path $PSScriptRoot)

function Stop-Grading([string] $Reason) {
    [Console]::Error.WriteLine("grade.cmd: $Reason")
    exit 3
}

function Select-Engine {
    $installed = @('docker', 'podman' | Where-Object { Get-Command $_ -CommandType Application -ErrorAction Ignore })
    if ($env:MPIGRADE_CONTAINER -in $installed) { $installed = @($env:MPIGRADE_CONTAINER) }
    foreach ($name in $installed) {
        & $name info *> $null
        if ($LASTEXITCODE -eq 0) { return $name }
    }
    if ($installed) {
        Stop-Grading "$($installed[0]) is installed, but does not answer. Start Docker Desktop, or run 'podman machine start'. Then run this again."
    }
    Stop-Grading ('The grader needs Linux, which it gets here from Docker or Podman, and neither is installed. Install Docker Desktop' +
        ' (https://docs.docker.com/desktop/) or Podman (https://podman.io), start it, and run this again. Or use ./grade.sh in WSL.')
}

# The tag changes with anything that goes into the image.
function Get-ImageTag {
    $files = Get-ChildItem -LiteralPath (Join-Path $graderHome 'grader') -File -Recurse |
        Where-Object { $_.FullName.Substring($graderHome.Length) -notmatch '[\\/](target|skeletons|handout\.sha256)\b' }
    $hashes = ($files | ForEach-Object { (Get-FileHash -LiteralPath $_.FullName).Hash } | Sort-Object) -join ''
    (Get-FileHash -InputStream ([IO.MemoryStream]::new([Text.Encoding]::ASCII.GetBytes($hashes)))).Hash.Substring(0, 12).ToLower()
}

# C:\Users\me\lab6 becomes /c/Users/me/lab6, as in Git Bash.
function ConvertTo-LinuxPath([string] $Path) {
    if ($Path -match '^([A-Za-z]):(.*)') { $Path = '/' + $Matches[1].ToLower() + $Matches[2] }
    $Path.Replace('\', '/')
}

$folders = [Collections.Generic.List[string]]::new()
function Add-Folder([string] $Folder) {
    $inside = (ConvertTo-LinuxPath $Folder).TrimEnd('/') + '/'
    $covering = @($folders | Where-Object { $inside.StartsWith((ConvertTo-LinuxPath $_).TrimEnd('/') + '/') })
    if (-not $covering -and $inside -ne '/') { $folders.Add($Folder) }
}

# An argument may name a file to read or to write elsewhere. Any other text passes unchanged.
function Convert-Argument([string] $Argument) {
    $option, $path = if ($Argument -match '^(--[^=]+=)(.*)') { $Matches[1], $Matches[2] } else { '', $Argument }
    if ($path -notmatch '[\\/]|^\.\.$' -or $path -match '[<>"|*?]') { return $Argument }
    $folder = [IO.Path]::GetFullPath([IO.Path]::Combine($here, $path))
    while ($folder -and -not [IO.Directory]::Exists($folder)) { $folder = [IO.Path]::GetDirectoryName($folder) }
    if ($folder) { Add-Folder $folder.TrimEnd('\') }
    $option + (ConvertTo-LinuxPath $path)
}

$engine = Select-Engine
$image = "localhost/mpigrade:$(Get-ImageTag)"
& $engine image inspect $image *> $null
if ($LASTEXITCODE -ne 0) {
    [Console]::Error.WriteLine("Building the grader's image with $engine. The first time, that takes some minutes and the network.")
    $base = @(if ($env:MPIGRADE_BASE_IMAGE) { '--build-arg', "BASE=$env:MPIGRADE_BASE_IMAGE" })
    & $engine build --tag $image --file (Join-Path $PSScriptRoot 'Containerfile') @base $graderHome |
        ForEach-Object { [Console]::Error.WriteLine($_) }
    if ($LASTEXITCODE -ne 0) { Stop-Grading 'The image could not be built.' }
}

$here = (Get-Location).ProviderPath
Add-Folder $here
Add-Folder $graderHome
$arguments = @(foreach ($argument in $args) { Convert-Argument $argument })

$options = @('--rm', '--interactive', '--network', 'none', '--workdir', (ConvertTo-LinuxPath $here))
if (-not ([Console]::IsInputRedirected -or [Console]::IsOutputRedirected)) { $options += '--tty' }
foreach ($folder in $folders) { $options += '--volume', "${folder}:$(ConvertTo-LinuxPath $folder)" }
$calledAs = if ($here -eq $graderHome) { '.\grade.cmd' } else { Join-Path $graderHome 'grade.cmd' }
$options += '--env', 'NO_COLOR', '--env', "MPIGRADE_HANDOUT=$(ConvertTo-LinuxPath $graderHome)", '--env', "MPIGRADE_CALLED_AS=$calledAs"
$options += '--env', "MPIGRADE_FOLDERS=$(($folders | ForEach-Object { ConvertTo-LinuxPath $_ }) -join ':')"
& $engine run @options $image @arguments
if ($LASTEXITCODE -in 125..127) { Stop-Grading "$engine could not start the container; its reason is above." }
exit $LASTEXITCODE
